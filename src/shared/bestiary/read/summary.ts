import type { Reading } from './reading'

export interface Summary {
  name: string | null
  type: string | null
  hitDice: number | null
  hp: number | null
  ac: number | null
  will: number | null
  challengeRating: number | null
  turnResistance: number | null
  turnImmune: boolean | null
  doubts: string[]
}

/** What `lychgate read --json` prints for a creature. A public format: fields may be added, never changed. */
export function summaryOf({ draft, doubts }: Reading): Summary {
  const { name, type, hitDice, hp, challengeRating, turnResistance, turnImmune } = draft
  return {
    name,
    type,
    hitDice,
    hp,
    ac: draft.ac.total,
    will: draft.saves.will,
    challengeRating,
    turnResistance,
    turnImmune,
    doubts: doubts.map(({ message }) => message),
  }
}
