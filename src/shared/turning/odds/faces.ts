import type { Verdict } from '../rule-set'
import { makesSave, saveDcOf } from '../saves'
import { rollOf, type Setup } from '../setup'

const D20 = Array.from({ length: 20 }, (_, index) => index + 1)

/** Faces of the d20 that do the same to every candidate, and so need sweeping only once. */
export interface FaceGroup {
  faces: number
  verdicts: Verdict[]
  /** For each candidate, the chance that no Will save rescues it. */
  failures: number[]
}

export function faceGroupsOf(setup: Setup): FaceGroup[] {
  const { candidates, mode, ruleSet } = setup
  const groups: FaceGroup[] = []
  for (const d20 of D20) {
    const roll = rollOf(setup, d20)
    const group: FaceGroup = {
      faces: 1,
      verdicts: candidates.map((creature) => mode.decide(creature, roll)),
      failures: candidates.map((creature) => chanceToFail(creature.will, saveDcOf(ruleSet, creature, roll))),
    }
    const last = groups.at(-1)
    if (last && alike(last, group)) last.faces++
    else groups.push(group)
  }
  return groups
}

function chanceToFail(will: number, dc: number | null): number {
  return dc === null ? 1 : D20.filter((face) => !makesSave(face, will, dc)).length / D20.length
}

function alike(a: FaceGroup, b: FaceGroup): boolean {
  return a.verdicts.every(({ outcome, cost, unpaid, multiplier }, index) => {
    const other = b.verdicts[index]!
    const sameVerdict =
      outcome === other.outcome &&
      cost === other.cost &&
      unpaid === other.unpaid &&
      multiplier === other.multiplier
    return sameVerdict && a.failures[index] === b.failures[index]
  })
}
