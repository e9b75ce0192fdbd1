import type { Target } from './attempt'
import type { Setup } from './setup'
import type { Decision } from './verdict'

/** `badly` is a failure by as much as the band makes worse. */
export type TurningSaveResult = 'made' | 'failed' | 'badly'

/** Whether it rolls a save when the attempt reaches it. */
export function getsSave({ mode: { save } }: Setup, { kinds }: Target): boolean {
  return (
    save !== null && save.success !== 'later' && (save.kinds?.some((kind) => kinds.includes(kind)) ?? true)
  )
}

function resistanceOf({ greater, mode }: Setup, { turnResistance }: Target): number {
  return greater && mode.greater!.ignoresResistance ? 0 : turnResistance
}

/** The turn resistance that adds to its save. */
export function resistanceToSave(setup: Setup, target: Target): number {
  return setup.mode.save?.addsResistance ? resistanceOf(setup, target) : 0
}

/** The turn resistance that comes off its damage. */
export function resistanceToDamage(setup: Setup, target: Target): number {
  return setup.mode.amount?.lessResistance ? resistanceOf(setup, target) : 0
}

/** All that it adds to the die. */
export function saveBonusAgainst(setup: Setup, target: Target): number {
  return target[setup.mode.save?.kind ?? 'will'] + resistanceToSave(setup, target)
}

function makesSave(face: number, bonus: number, dc: number): boolean {
  return face === 20 || (face !== 1 && face + bonus >= dc)
}

export function saveResultOf({ band, saveDc }: Decision, face: number, bonus: number): TurningSaveResult {
  if (makesSave(face, bonus, saveDc!)) return 'made'
  return band?.failedBadly && saveDc! - face - bonus >= band.failedBadly.by ? 'badly' : 'failed'
}
