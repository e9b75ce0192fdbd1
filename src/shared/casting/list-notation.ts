import { splitOutsideBrackets } from '../bestiary/notation/scan'
import type { ListedSpell, SpellLike } from '../model/casting'
import { LIMITS } from '../model/limits'
import { ordinal } from '../text/format'
import { byFrequency } from './repertoire'

type Parsed<Value> = { value: Value } | { error: string }

class Mistyped extends Error {}

interface Entry {
  name: string
  count: number
  dc: number | null
  casterLevel: number | null
  domain: boolean
  note: string
}

function within(text: string, least: number, most: number, what: string): number {
  const number = Number(text)
  if (number < least || number > most)
    throw new Mistyped(`${what} must be from ${least} to ${most}, not ${text}.`)
  return number
}

/** "magic missile (2, DC 14, empowered)". */
function readEntry(text: string): Entry {
  const [, name = text, aside = ''] = /^(.+?) ?\((.*)\)$/.exec(text) ?? []
  if (name.length > LIMITS.name || aside.length > LIMITS.line)
    throw new Mistyped(`“${text.slice(0, 30)}…” is too long for one spell. Put commas between spells.`)
  const entry: Entry = { name, count: 1, dc: null, casterLevel: null, domain: false, note: '' }
  const notes = aside.split(/, /).filter((part) => {
    const [, word, figure] = /^(DC|CL|x|×|) ?(\d+)$/i.exec(part.trim()) ?? []
    if (/^(d|domain)$/i.test(part.trim())) entry.domain = true
    else if (figure === undefined) return true
    else if (/dc/i.test(word!)) entry.dc = within(figure, 0, 1000, 'A DC')
    else if (/cl/i.test(word!)) entry.casterLevel = within(figure, 1, LIMITS.level, 'A caster level')
    else entry.count = within(figure, 1, LIMITS.usesADay, 'A count')
    return false
  })
  return { ...entry, note: notes.join(', ').trim() }
}

function writeEntry(name: string, ...asides: (string | false)[]): string {
  const aside = asides.filter(Boolean).join(', ')
  return aside ? `${name} (${aside})` : name
}

function readLines<Item>(
  text: string,
  heading: RegExp,
  example: string,
  itemOf: (heading: string[], entry: Entry) => Item,
): Parsed<Item[]> {
  try {
    const lines = text.split('\n').map((line) => line.trim())
    const items = lines.filter(Boolean).flatMap((line) => {
      const found = heading.exec(line)
      if (!found) throw new Mistyped(`“${line.slice(0, 30)}” needs a heading, as in “${example}”.`)
      // "teleport, greater" is one spell.
      const rest = line
        .slice(found[0].length)
        .replace(/([^,(]+), (greater|lesser|mass)(?= ?\(|,|$)/gi, ' $2 $1')
      return splitOutsideBrackets(rest, /[,;]/g)
        .map((piece) => piece.trim().replace(/\s+/g, ' '))
        .filter(Boolean)
        .map((piece) => itemOf([...found].slice(1), readEntry(piece)))
    })
    return items.length > LIMITS.spells
      ? { error: `A list holds at most ${LIMITS.spells} spells.` }
      : { value: items }
  } catch (error) {
    if (error instanceof Mistyped) return { error: error.message }
    throw error
  }
}

/** A line for each level: "3rd: fireball (2), fly (domain)". */
export function parseSpellLevels(text: string): Parsed<ListedSpell[]> {
  return readLines(
    text,
    /^(\d+)(?:st|nd|rd|th)? ?[:—–-]/i,
    '3rd: fireball',
    ([level], { name, count, dc, domain, note }) => ({
      name,
      level: within(level!, 0, LIMITS.spellLevel, 'A level'),
      count,
      dc,
      domain,
      note,
    }),
  )
}

export function writeSpellLevels(spells: readonly ListedSpell[]): string {
  const levels = [...new Set(spells.map(({ level }) => level))].sort((a, b) => a - b)
  const write = ({ name, count, dc, domain, note }: ListedSpell): string =>
    writeEntry(name, count > 1 && `${count}`, domain && 'domain', dc !== null && `DC ${dc}`, note)
  return levels
    .map(
      (level) =>
        `${ordinal(level)}: ${spells
          .filter((spell) => spell.level === level)
          .map(write)
          .join(', ')}`,
    )
    .join('\n')
}

/** A line for each frequency: "At will: darkness", "3/day: fear (DC 17)". */
export function parseSpellLike(text: string, usualLevel: number): Parsed<SpellLike[]> {
  const heading = /^(?:at will|(constant)|(\d+) ?\/ ?(hour|day|week|month|year)) ?[:—–-]/i
  return readLines(
    text,
    heading,
    '3/day: fear',
    ([constant, uses, per = 'day'], { name, casterLevel, dc, note }) => ({
      name,
      casterLevel: casterLevel ?? usualLevel,
      uses: uses ? within(uses, 1, LIMITS.usesADay, 'Uses') : null,
      per: per.toLowerCase() as SpellLike['per'],
      constant: Boolean(constant),
      dc,
      note,
    }),
  )
}

export function writeSpellLike(abilities: readonly SpellLike[], usualLevel: number): string {
  const write = ({ name, casterLevel, dc, note }: SpellLike): string =>
    writeEntry(name, dc !== null && `DC ${dc}`, casterLevel !== usualLevel && `CL ${casterLevel}`, note)
  return [...byFrequency(abilities)]
    .map(([label, each]) => `${label}: ${each.map(write).join(', ')}`)
    .join('\n')
}

/** "6/7/5", from level 0 up. */
export function parseSlots(text: string): Parsed<number[]> {
  const slots = text
    .split(/[/,\s]+/)
    .filter(Boolean)
    .map((each) => (/^[—–-]$/.test(each) ? 0 : Number(each)))
  const right =
    slots.length <= LIMITS.spellLevel + 1 &&
    slots.every((most) => Number.isInteger(most) && most >= 0 && most <= LIMITS.usesADay)
  return right ? { value: slots } : { error: 'Type a count for each level from 0 up, such as 6/7/5.' }
}
