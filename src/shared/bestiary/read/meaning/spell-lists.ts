import type { ListedSpell, Spellcasting, SpellLike, Unread } from '../../../model/casting'
import { LIMITS } from '../../../model/limits'
import { bracketed, masked, plainText, splitOutsideBrackets } from '../../notation/scan'
import type { Account, Cell } from '../account'
import { ANY_CLASS, classLevelsIn } from './class-levels'

interface SpellLists {
  casting: Spellcasting[]
  spellLike: SpellLike[]
  unread: Unread[]
  cautions: string[]
}

/** "3rd (5/day)-", "0-", "Level 2:". A pattern for text whose brackets are masked. */
const LEVEL =
  /(?<![\w/+])(?:level (\d{1,2})|(\d{1,2})(?:st|nd|rd|th)?(?:[- ]level)?|cantrips|orisons)(?: ?\(_*\))? ?[-:]+ ?(?!level)(?=\p{L})/giu
/** "At will-", "3/day each-", "Constant-". */
const USES =
  /(?<![\w/+])(?:(at[- ]will)|(constant|always active)|(\d{1,2}) ?\/ ?(hour|day|week|month|year))(?: each)?(?: ?\(_*\))? ?[-:]+ ?(?=\p{L})/giu
/** PCGen's "daze ( DC 12, at will)". */
const USES_LAST = /(?<=^|\) )(\p{L}[\p{L}' /-]{1,60}) \( (DC \d+)?,? ?(at will|\d+\/[a-z]+)\)/giu
const CASTER_LEVEL = /\b(?:CL|caster level):? ?(\d{1,3})|\b(\d{1,3})\w\w[- ]level (?!spell)/i
const METAMAGIC =
  /^(?:(?:quickened|empowered|maximized|extended|enlarged|widened|heightened|silent(?! image)|stilled|still) )+/i
const SENTENCE_END =
  /(?<!\b(?:ft|lbs?|vs|min))\.(?: |$)| (?=D:? Domain|ᴰ ?Domain|Deity:|Domains?:? [A-Z]|(?:Opposition|Prohibited) Schools|Bloodline:? [a-zA-Z]+$)/
/** Sentences that a list's own figures make needless. */
const UNDERSTOOD =
  /^(?:caster level \d+\w*|(?:the )?save DCs? (?:is|are) \w+-based|[Dᴰ]? ?:? ?domain spells?|typical|\W*)$/i
const MOST_WORDS = 6
/** Pathfinder's cantrips have no limit. This is the most that a caster has under the 3.5e rules. */
const AT_WILL = 6
const BY_INTELLIGENCE = /^(?:wizard|necromancer|assassin|witch)$/
const PREPARES = /^(?:wizard|necromancer|cleric|druid|adept|paladin|ranger)$/
const BY_CHARISMA = /^(?:sorcerer|bard|oracle)$/

interface Entry {
  name: string
  dc: number | null
  count: number
  domain: boolean
  casterLevel: number | null
  note: string
}

/** "empowered fireball (2, DC 16)". Null for words that are no spell's name. */
function entryOf(text: string): Entry | null {
  const marked = text.replace(/^(?:and|or) /, '').replace(/(?<=[a-z)])D\b|\[D\]|\(D\)/, 'ᴰ')
  const outside = masked(marked).replace(/\(_*\)?|ᴰ/g, ' ')
  const [, written = '', times] = /^(.*?)(?: ?x(\d{1,2}))?$/.exec(plainText(outside)) ?? []
  const metamagic = METAMAGIC.exec(written)?.[0] ?? ''
  const name = written.slice(metamagic.length)
  if (!/^\p{L}[\p{L}\d ,'/.-]{1,80}$/u.test(name) || name.split(' ').length > MOST_WORDS) return null

  const entry: Entry = {
    name,
    dc: null,
    count: Number(times) || 1,
    domain: marked.includes('ᴰ'),
    casterLevel: null,
    note: '',
  }
  const notes = [metamagic.trim().toLowerCase()]
  for (const aside of bracketed(marked).flatMap((each) => each.split(/[,;] /))) {
    const [, dc, count, level] =
      /^(?:DC:? ?(\d{1,3})|x?([1-9]\d?)|(?:CL|caster level) (\d{1,3})\w*)$/i.exec(aside) ?? []
    if (dc) entry.dc = Number(dc)
    else if (count) entry.count = Number(count)
    else if (level) entry.casterLevel = Number(level)
    else notes.push(aside)
  }
  return { ...entry, note: notes.filter(Boolean).join(', ') }
}

interface Group {
  lead: RegExpExecArray
  /** What its lead has in brackets. */
  aside: string
  entries: Entry[]
}

/** Cuts a list at its levels or its uses a day. `rest` is what belongs to no group. */
function groupsOf(text: string, lead: RegExp): { preamble: string; groups: Group[]; rest: string[] } {
  const leads = [...masked(text).matchAll(lead)]
  const rest: string[] = []
  const groups = leads.map((found, place): Group => {
    const start = found.index + found[0].length
    const body = text.slice(start, leads[place + 1]?.index)
    const end = masked(body).search(SENTENCE_END)
    if (end >= 0) rest.push(...splitOutsideBrackets(body.slice(end + 1), /(?<!\bft)\.(?: |$)|;/g))
    const list = end < 0 ? body : body.slice(0, end)
    const entries = splitOutsideBrackets(list, /;|,(?! (?:greater|lesser|mass) ?(?:[,;(]|$))/gi).flatMap(
      (item) => {
        const entry = CASTER_LEVEL.test(masked(item)) ? null : entryOf(item)
        if (!entry) rest.push(item)
        return entry ?? []
      },
    )
    return { lead: found, aside: bracketed(text.slice(found.index, start))[0] ?? '', entries }
  })
  return {
    preamble: text.slice(0, leads[0]?.index),
    groups,
    rest: rest.filter((each) => !UNDERSTOOD.test(each)),
  }
}

function casterLevelIn(text: string): number | null {
  const [, after, before] = CASTER_LEVEL.exec(text) ?? []
  return Number(after ?? before) || null
}

function readSpellLike({ label, text }: Cell, hitDice: number | null, lists: SpellLists): string[] {
  const { preamble, groups, rest } = groupsOf(text.replace(USES_LAST, '$3-$1 ($2); '), USES)
  if (groups.length === 0) return [text]
  // By the rules, one whose caster level is not given uses its Hit Dice.
  const usual =
    casterLevelIn(`${label} ${preamble}`) ?? casterLevelIn(masked(text)) ?? Math.ceil(hitDice ?? 1)
  for (const { lead, entries } of groups)
    for (const { name, dc, casterLevel, note } of entries)
      lists.spellLike.push({
        name,
        casterLevel: Math.min(LIMITS.level, casterLevel || usual),
        uses: Number(lead[3]) || null,
        per: (lead[4]?.toLowerCase() ?? 'day') as SpellLike['per'],
        constant: lead[2] !== undefined,
        dc,
        note,
      })
  return rest
}

/** The DC of a spell of level 0, as stated, or as most of the listed DCs have it. */
function baseOf(preamble: string, spells: readonly ListedSpell[]): number | null {
  const stated = /\bDC ?[:=]? ?(\d{1,2}) ?\+/i.exec(preamble)?.[1]
  const bases = spells.flatMap(({ dc, level }) => (dc === null ? [] : dc - level))
  const often = (base: number): number => bases.filter((each) => each === base).length
  return stated ? Number(stated) : (bases.sort((a, b) => often(b) - often(a) || a - b)[0] ?? null)
}

function readSpells({ label, text }: Cell, account: Account, lists: SpellLists): string[] {
  const { preamble, groups, rest } = groupsOf(text, LEVEL)
  const levelOf = ({ lead }: Group): number => Math.min(LIMITS.spellLevel, Number(lead[1] ?? lead[2] ?? 0))
  const spells = groups.flatMap((group) =>
    group.entries.map(({ casterLevel, ...entry }) => ({ ...entry, level: levelOf(group) })),
  )
  if (spells.length === 0) return [text]

  const title = `${label} ${preamble}`
  const levels = classLevelsIn(account.heading)
  const mode = /known/i.test(title) ? 'known' : 'prepared'
  const casters = [...levels.keys()].filter((name) => BY_CHARISMA.test(name) === (mode === 'known'))
  const named = new RegExp(`\\b(?:${ANY_CLASS})\\b`, 'i').exec(title)?.[0].toLowerCase()
  const className =
    named ??
    casters.find(
      (name) => !/^(?:fighter|rogue|barbarian|monk|warrior|expert|commoner|aristocrat)$/.test(name),
    ) ??
    ''
  // What a wizard knows is her spellbook, not what she can cast today.
  if (mode === 'known' && PREPARES.test(className)) return [`In its book: ${text}`]
  const castsAs = /\bcasts?\s[^.]{0,30}?as\san?\s(\d{1,3})\w\w[-\s]level/i.exec(account.text)?.[1]
  const casterLevel =
    casterLevelIn(title) ?? casterLevelIn(masked(text)) ?? (Number(castsAs) || levels.get(className))
  const least = Math.max(1, Math.max(...spells.map(({ level }) => level)) * 2 - 1)
  if (!casterLevel)
    lists.cautions.push(`No caster level is given for its spells, so they are cast at ${least}.`)

  const slots = /\d{1,2}(?:\+1)?(?:\/\d{1,2}(?:\+1)?)+/.exec(preamble)?.[0].split('/') ?? []
  const daily = slots.map((figure) => figure.split('+').reduce((sum, part) => sum + Number(part), 0))
  for (const group of groups) {
    const perDay = /at[- ]will/i.test(group.aside) ? AT_WILL : /^(\d{1,2})\b/.exec(group.aside)?.[1]
    if (perDay) daily[levelOf(group)] = Number(perDay)
  }
  const dcBase = baseOf(preamble, spells)
  lists.casting.push({
    className,
    casterLevel: Math.min(LIMITS.level, casterLevel || least),
    mode,
    ability: BY_INTELLIGENCE.test(className)
      ? 'int'
      : BY_CHARISMA.test(className) || mode === 'known'
        ? 'cha'
        : 'wis',
    dcBase,
    slots: Array.from(daily, (figure = 0) => figure),
    spells: spells.map((spell) =>
      dcBase !== null && spell.dc === dcBase + spell.level ? { ...spell, dc: null } : spell,
    ),
  })
  const unplaced = mode === 'known' && daily.length === 0
  if (unplaced) lists.cautions.push('Its spells a day are not given. Set them in the editor.')
  return rest
}

/** Prepared spells, known spells and spell-like abilities, in the wording of the core books, the later ones or Pathfinder. */
export function readSpellLists(account: Account, hitDice: number | null): SpellLists {
  const lists: SpellLists = { casting: [], spellLike: [], unread: [], cautions: [] }
  for (const cell of account.cells) {
    if (cell.field !== 'spells' && cell.field !== 'spellLike') continue
    const line = { ...cell, text: plainText(cell.text).slice(0, LIMITS.notes) }
    const rest =
      cell.field === 'spells' ? readSpells(line, account, lists) : readSpellLike(line, hitDice, lists)
    const label = cell.field === 'spells' ? 'Spells' : 'Spell-like abilities'
    if (rest.length > 0) lists.unread.push({ label, text: rest.join('; ').slice(0, LIMITS.notes) })
  }
  return lists
}
