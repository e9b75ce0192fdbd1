import * as z from 'zod'
import { Monster } from '../../model/monster'
import { Refusal } from '../../refusal'
import { MONSTER_FILE } from '../write/monster-file'
import { fieldOf, type Field } from './labels'
import { quoted, type Harvest, type Reading } from './reading'
import { readRecord } from './record'

const Entry = z.record(z.string(), z.unknown())
const Envelope = z.object({ format: z.string(), version: z.unknown(), monsters: z.unknown() }).partial()
const DEEPEST = 3

function parsed(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    throw new Refusal(`This is not valid JSON: ${(error as Error).message}.`)
  }
}

function readStored(entry: unknown): Reading | string {
  const { data, error } = Monster.safeParse(entry)
  if (!data) return error.issues.slice(0, 3).map(({ path, message }) => `${path.join('.') || 'The entry'}: ${message}.`).join(' ')
  const { id, ...draft } = data
  return { id, draft, doubts: [], count: 1 }
}

function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.flatMap((item) => (typeof item === 'object' ? (item?.name ?? []) : item)).join(', ')
  return value === null ? '' : String(value)
}

/** Another program's keys, read as a sheet's headings are. `{ "ac": { "total": 15 } }` is the column "ac total". */
function cellsOf(entry: Record<string, unknown>, above: string[] = []): [Field, string][] {
  return Object.entries(entry).flatMap(([key, value]): [Field, string][] => {
    const inner = Entry.safeParse(value).data
    if (inner) return above.length < DEEPEST ? cellsOf(inner, [...above, key]) : []
    const parent = above.at(-1) ?? ''
    const own = above.length > 0 && fieldOf(key) === 'name' ? null : fieldOf(key)
    const field = fieldOf(`${parent} ${key}`) ?? (/^(?:total|value)$/i.test(key) ? fieldOf(parent) : own)
    return field ? [[field, textOf(value)]] : []
  })
}

function readForeign(entry: unknown): Reading | string {
  const record = Entry.safeParse(entry).data
  if (!record) return 'It is not an object with a name and Hit Dice.'
  const stored = 'sourceText' in record && readStored(record)
  return stored && typeof stored !== 'string' ? stored : readRecord(cellsOf(record))
}

/** A list, one monster, or an object that holds a list under any key. */
function entriesOf(json: unknown): unknown[] {
  if (Array.isArray(json)) return json
  const record = Entry.safeParse(json).data ?? {}
  if (Object.keys(record).some((key) => fieldOf(key) === 'hitDice' || fieldOf(key) === 'hp')) return [record]
  const lists = Object.values(record).filter((value) => Array.isArray(value) && Entry.safeParse(value[0]).success)
  return lists.length > 0 ? lists.flat() : [json]
}

function exportedEntries({ version, monsters }: z.infer<typeof Envelope>): unknown[] {
  if (typeof version === 'number' && version > MONSTER_FILE.version)
    throw new Refusal(
      `These monsters were exported by a newer Lychgate (format ${version}; this one reads up to ${MONSTER_FILE.version}). Update Lychgate to import them.`,
    )
  if (version !== MONSTER_FILE.version || !Array.isArray(monsters))
    throw new Refusal('This export is damaged: it needs a "version" and a list of "monsters".')
  return monsters
}

export function readJson(text: string): Harvest {
  const json = parsed(text)
  const envelope = Envelope.safeParse(json).data
  const exported = envelope?.format === MONSTER_FILE.format
  if (!exported && envelope?.format?.startsWith('lychgate'))
    throw new Refusal(`This is a Lychgate file of the kind ${quoted(envelope.format)}, not a list of monsters.`)

  const harvest: Harvest = { form: 'json', readings: [], badRows: [], unusedColumns: [] }
  for (const [place, entry] of (exported ? exportedEntries(envelope) : entriesOf(json)).entries()) {
    const read = exported ? readStored(entry) : readForeign(entry)
    const name = (entry as { name?: unknown } | null)?.name
    if (typeof read !== 'string') harvest.readings.push(read)
    else harvest.badRows.push({ place: `Entry ${place + 1}${typeof name === 'string' ? `, ${quoted(name)}` : ''}`, cause: read })
  }
  return harvest
}
