import { fraction, signed } from '../../text/format'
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

export const HEADINGS = ['Name', 'Type', 'HD', 'hp', 'AC', 'Will', 'CR', 'Turn resistance']

/** A row of a table under `HEADINGS`. */
export function figuresOf(summary: Summary): string[] {
  const shown = (value: number | null, write: (value: number) => string = String): string =>
    value === null ? '—' : write(value)
  return [
    summary.name ?? '—',
    summary.type ?? '—',
    shown(summary.hitDice, fraction),
    shown(summary.hp),
    shown(summary.ac),
    shown(summary.will, signed),
    shown(summary.challengeRating, fraction),
    summary.turnImmune ? 'immune' : shown(summary.turnResistance, signed),
  ]
}
