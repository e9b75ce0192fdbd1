import type { Step } from '../step'
import { giveKind } from './conditions'
import { structureDefences } from './defences'
import { keyCombatantsById } from './encounter'

export const TO_FORMAT_2: Step = {
  Condition: giveKind,
  Encounter: keyCombatantsById,
  Monster: structureDefences,
}
