import type { Step } from '../step'
import { structureDefences } from './defences'
import { keyCombatantsById } from './encounter'

export const TO_FORMAT_2: Step = {
  Encounter: keyCombatantsById,
  Monster: structureDefences,
}
