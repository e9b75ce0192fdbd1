import * as z from 'zod'
import { upgradeOf } from '../../migrations/upgrade'
import { Monster } from '../../model/monster'
import { Refusal } from '../../refusal'
import { readDefences } from '../notation/read-defences'
import { MONSTER_FILE } from '../write/monster-file'
import { fieldOf, type Field } from './labels'
import { quoted, type Harvest, type Reading } from './reading'
import { readRecord } from './record'

const Envelope = z.object({ format: z.string(), version: z.unknown(), monsters: z.unknown() }).partial()
const DEEPEST = 3

function isEntry(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    throw new Refusal(`This is not valid JSON: ${(error as Error).message}.`)
  }
}

const upgradeMonster = upgradeOf('Monster')

function readStored(entry: unknown, version: number): Reading | string {
  try {
    upgradeMonster(entry, version)
  } catch {
    return `It has the wrong shape for format ${version}.`
  }
  const { data, error } = Monster.safeParse(entry)
  if (!data)
    return error.issues
      .slice(0, 3)
      .map(({ path, message }) => `${path.join('.') || 'The entry'}: ${message}.`)
      .join(' ')
  const { id, ...draft } = data
  // An export repeats the defences among the qualities.
  return { id, draft: { ...draft, ...readDefences(draft.qualities, draft.defences) }, doubts: [], count: 1 }
}

function textOf(value: unknown): string {
  if (Array.isArray(value))
    return value.flatMap((item) => (typeof item === 'object' ? (item?.name ?? []) : item)).join(', ')
  return String(value)
}

/** Another program's keys, read as a sheet's headings are. `{ "ac": { "total": 15 } }` is the column "ac total". */
function cellsOf(entry: Record<string, unknown>, parent = '', depth = 0): [Field, string][] {
  const cells = new Map<Field, string>()
  const groups: [string, Record<string, unknown>][] = []
  for (const [key, value] of Object.entries(entry)) {
    const field = fieldOf(`${parent} ${key}`) ?? fieldOf(/^(?:total|value)$/i.test(key) ? parent : key)
    if (isEntry(value)) groups.push([key, value])
    else if (field && value !== null && !(parent && field === 'name')) cells.set(field, textOf(value))
  }
  // What is nearer the top wins, and then what is named for a figure: the "hp" of a "lair" are not the creature's.
  groups.sort(([a], [b]) => Number(!fieldOf(a)) - Number(!fieldOf(b)))
  for (const [key, group] of depth < DEEPEST ? groups : [])
    for (const [field, text] of cellsOf(group, key, depth + 1)) if (!cells.has(field)) cells.set(field, text)
  return [...cells]
}

function readForeign(entry: unknown): Reading | string {
  if (!isEntry(entry)) return 'It is not an object with a name and Hit Dice.'
  // One cut out of an export has lost its version. Only format 1 had no defences.
  const stored = 'sourceText' in entry && readStored(entry, 'defences' in entry ? 2 : 1)
  return stored && typeof stored !== 'string' ? stored : readRecord(cellsOf(entry))
}

/** A list, one monster, or an object that holds a list under any key. */
function entriesOf(json: unknown): unknown[] {
  if (Array.isArray(json)) return json
  const record = isEntry(json) ? json : {}
  if (Object.keys(record).some((key) => fieldOf(key) === 'hitDice' || fieldOf(key) === 'hp')) return [record]
  const lists = Object.values(record).filter((value) => Array.isArray(value) && isEntry(value[0]))
  return lists.length > 0 ? lists.flat() : [json]
}

function exportedEntries({ version, monsters }: z.infer<typeof Envelope>): unknown[] {
  if (typeof version === 'number' && version > MONSTER_FILE.version)
    throw new Refusal(
      `These monsters were exported by a newer Lychgate (format ${version}; this one reads up to ${MONSTER_FILE.version}). Update Lychgate to import them.`,
    )
  if (!z.int().min(1).safeParse(version).success || !Array.isArray(monsters))
    throw new Refusal('This export is damaged: it needs a "version" and a list of "monsters".')
  return monsters
}

export function readJson(text: string): Harvest {
  const json = parsed(text)
  const envelope = Envelope.safeParse(json).data
  const exported = envelope?.format === MONSTER_FILE.format
  if (!exported && envelope?.format?.startsWith('lychgate'))
    throw new Refusal(
      `This is a Lychgate file of the kind ${quoted(envelope.format)}, not a list of monsters.`,
    )

  const harvest: Harvest = { form: 'json', readings: [], badRows: [], unusedColumns: [] }
  for (const [place, entry] of (exported ? exportedEntries(envelope) : entriesOf(json)).entries()) {
    const read = exported ? readStored(entry, Number(envelope.version)) : readForeign(entry)
    const name = (entry as { name?: unknown } | null)?.name
    if (typeof read !== 'string') harvest.readings.push(read)
    else
      harvest.badRows.push({
        place: `Entry ${place + 1}${typeof name === 'string' ? `, ${quoted(name)}` : ''}`,
        cause: read,
      })
  }
  return harvest
}
