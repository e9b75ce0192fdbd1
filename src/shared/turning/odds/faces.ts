import { sumOf } from '../../combat/totals'
import type { Target } from '../attempt'
import { amountPartsOf } from '../figures'
import { getsSave, saveBonusAgainst, saveResultOf } from '../saves'
import type { Setup } from '../setup'
import { scopeOfCheck, verdictOf, type Decision } from '../verdict'

export const D20_FACES = Array.from({ length: 20 }, (_, index) => index + 1)

/** How a candidate's save may go. The rest of the time it is made. */
export interface SaveChances {
  failed: number
  badly: number
  /** Either of those. */
  fails: number
}

/** Faces of the d20 that do the same to every candidate, and so need sweeping only once. */
export interface FaceGroup {
  faces: number
  /** All that is added to the amount's dice. */
  bonus: number
  verdicts: Decision[]
  saves: SaveChances[]
}

const NO_SAVE: SaveChances = { failed: 1, badly: 0, fails: 1 }

export function faceGroupsOf(setup: Setup): FaceGroup[] {
  const { candidates, mode, amount } = setup
  const groups: FaceGroup[] = []
  for (const face of mode.gate ? D20_FACES : [null]) {
    const last = groups.at(-1)
    const verdicts = candidates.map((target) => verdictOf(setup, target, face))
    const group: FaceGroup = {
      faces: face === null ? D20_FACES.length : 1,
      bonus: amount ? sumOf(amountPartsOf(amount, scopeOfCheck(setup, face))) : 0,
      verdicts,
      saves: verdicts.map((verdict, index) => saveChancesOf(setup, candidates[index]!, verdict)),
    }
    if (last && alike(last, group)) last.faces++
    else groups.push(group)
  }
  return groups
}

function saveChancesOf(setup: Setup, target: Target, verdict: Decision): SaveChances {
  if (!getsSave(setup, target)) return NO_SAVE
  const bonus = saveBonusAgainst(setup, target)
  const faces = { made: 0, failed: 0, badly: 0 }
  for (const face of D20_FACES) faces[saveResultOf(verdict, face, bonus)]++
  const { length } = D20_FACES
  return {
    failed: faces.failed / length,
    badly: faces.badly / length,
    fails: (faces.failed + faces.badly) / length,
  }
}

function alike(a: FaceGroup, b: FaceGroup): boolean {
  const same = (one: Decision, other: Decision): boolean =>
    one.outcome === other.outcome &&
    one.ifSaved === other.ifSaved &&
    one.cost === other.cost &&
    one.unpaid === other.unpaid &&
    one.times === other.times &&
    one.plus === other.plus &&
    one.band?.failedBadly?.outcome === other.band?.failedBadly?.outcome
  const sameSave = (one: SaveChances, other: SaveChances): boolean =>
    one.fails === other.fails && one.badly === other.badly
  return (
    a.bonus === b.bonus &&
    a.verdicts.every(
      (verdict, index) => same(verdict, b.verdicts[index]!) && sameSave(a.saves[index]!, b.saves[index]!),
    )
  )
}
