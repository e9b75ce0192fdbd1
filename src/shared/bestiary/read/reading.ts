import * as z from 'zod'
import { Bonus, HitDice, Kind, Name } from '../../model/basics'
import { Monster } from '../../model/monster'
import { newMonsterId } from '../ids'

/** A monster as far as its source gives it. Nothing that a ruling rests on has a default. */
export const Draft = Monster.omit({ id: true }).extend({
  name: Name.nullable().default(null),
  type: Kind.nullable().default(null),
  hitDice: HitDice.nullable().default(null),
  turnResistance: Bonus.nullable().default(null),
  turnImmune: z.boolean().nullable().default(null),
})
export type Draft = z.infer<typeof Draft>

/** Something that the source states unclearly, or twice over in different ways. */
export interface Doubt {
  about:
    | 'name'
    | 'type'
    | 'hitDice'
    | 'hp'
    | 'ac'
    | 'will'
    | 'challengeRating'
    | 'turnResistance'
    | 'turnImmune'
    | 'other'
  message: string
  /** The figure was taken as written, and is only worth a second look. */
  kept?: true
}

export interface Reading {
  draft: Draft
  doubts: Doubt[]
  /** The 4 of a module's "Ghouls (4)". */
  count: number
  /** The id that it had in an export. */
  id?: string
}

/** A row of a sheet, or an entry of a JSON list, that makes no monster. */
export interface BadRow {
  /** Such as "Line 7". */
  place: string
  cause: string
}

export interface Harvest {
  /** Readings of `text` may leave questions for the DM. The others are complete, or else bad rows. */
  form: 'text' | 'sheet' | 'json'
  readings: Reading[]
  badRows: BadRow[]
  /** Headings of columns that hold nothing Lychgate keeps. */
  unusedColumns: string[]
}

/** One value read from a source, or the reason why there is none. */
export interface Found<T> {
  value: T | null
  doubt?: string
}

/** A piece of the source, short enough for a message. */
export function quoted(text: string): string {
  const line = text.slice(0, 200).replace(/\s+/g, ' ').trim()
  return `“${line.length > 110 ? `${line.slice(0, 110)}…` : line}”`
}

/** The monster of a reading whose name and Hit Dice are known. */
export function monsterOf({ draft, id }: Pick<Reading, 'draft' | 'id'>): Monster {
  return Monster.parse({
    ...draft,
    id: id ?? newMonsterId(draft.name ?? ''),
    source: 'own',
    type: draft.type ?? undefined,
    turnResistance: draft.turnResistance ?? undefined,
    turnImmune: draft.turnImmune ?? undefined,
  })
}
