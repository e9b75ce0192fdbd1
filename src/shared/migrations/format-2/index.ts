import type { Step } from '../step'
import { giveKind } from './conditions'
import { structureDefences } from './defences'
import { keyCombatantsById } from './encounter'
import { mendUnholyKinds } from './unholy-kinds'

export const TO_FORMAT_2: Step = {
  Condition: giveKind,
  Encounter: keyCombatantsById,
  Monster: structureDefences,
  TurningAbility: mendUnholyKinds,
}
