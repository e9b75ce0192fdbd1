import { Save, type Trait } from '../../model/monster'
import { splitOutsideBrackets } from '../notation/scan'
import { parseQualities, parseTraits } from '../notation/traits'
import { isNothing } from './figures'
import type { Field, Fields } from './labels'
import type { Draft } from './reading'

const PARAGRAPH =
  /^(?:• )?([^\n:(]{2,50}) ?\((?:Ex|Su|Sp)\):?((?:[^\n]|\n(?![^\n:(]{2,50}\((?:Ex|Su|Sp)\)|\n)){0,1200})/gm
const TURNING = /^(?:[+-]?\d+ )?(?:turn(?:ing)?|channel)(?: ?(?:resistance|immunity))?(?: ?[+-]?\d+)?$/i
const SENSE_SKILL = /\b(?:listen|spot|perception) [+-]\d/i

function itemsOf(line: string): string[] {
  return splitOutsideBrackets(line, /[,;]/g)
}

/** "Immune cold, poison" as a classic block has it: one quality, whose last item follows "and". */
function asOne(words: string, line: string): string {
  const [list = '', ...others] = splitOutsideBrackets(line.replace(/^to /i, ''), /;/g)
  const items = itemsOf(list).map((item) => item.replace(/^and /, ''))
  const apart = items.filter((item) => TURNING.test(item) || /\b(?:traits|immunities)$/.test(item))
  const kept = items.filter((item) => !apart.includes(item))
  const joined = kept.length > 2 ? `${kept.slice(0, -1).join(', ')}, and ${kept.at(-1)}` : kept.join(' and ')
  return [joined && `${words} ${joined}`, ...apart, ...others].join(', ')
}

const WORDINGS: [Field, (line: string) => string][] = [
  [
    'senses',
    (line) =>
      itemsOf(line)
        .filter((item) => !SENSE_SKILL.test(item))
        .join(', '),
  ],
  ['qualities', (line) => line],
  ['damageReduction', (line) => `damage reduction ${line}`],
  ['spellResistance', (line) => `spell resistance ${line}`],
  ['immunities', (line) => asOne('immunity to', line)],
  ['resistances', (line) => asOne('resistance to', line)],
  ['weaknesses', (line) => (/^vulnerab/i.test(line) ? line : `weakness (${line})`)],
  ['hp', (line) => line.match(/(?:fast healing|regeneration) \d+/gi)?.join(', ') ?? ''],
]

/** The saves in the paragraphs below a block, by the ability that each describes. */
function savesDescribed(text: string): Map<string, Pick<Trait, 'save' | 'dc'>> {
  const saves = new Map<string, Pick<Trait, 'save' | 'dc'>>()
  for (const [, name = '', paragraph = ''] of text.matchAll(PARAGRAPH)) {
    const dcs = new Set([...paragraph.matchAll(/\bDC:?\s?(\d{1,2})\b(?!\s?\+)/g)].map(([, dc]) => Number(dc)))
    const save = Save.safeParse(/\b(Fort|Ref|Will)(?:itude|lex)?\b/.exec(paragraph)?.[1]?.toLowerCase()).data
    if (dcs.size === 1 && save) saves.set(name.trim().toLowerCase(), { save, dc: [...dcs][0] ?? null })
  }
  return saves
}

export function readQualities(
  fields: Fields,
  text: string,
): Pick<Draft, 'specialAttacks' | 'qualities' | 'defences'> {
  const given = (field: Field): string[] => (fields[field] ?? []).filter((line) => !isNothing(line))
  const lines = WORDINGS.flatMap(([field, word]) => given(field).map(word))
  const { qualities, defences } = parseQualities(lines.filter(Boolean).join(', '))
  const saves = savesDescribed(text)
  const described = (trait: Trait): Trait =>
    trait.dc === null ? { ...trait, ...saves.get(trait.name.toLowerCase()) } : trait
  return {
    specialAttacks: parseTraits(given('specialAttacks').join(', ')).map(described),
    qualities: qualities.filter(({ name, note }) => note || !TURNING.test(name)).map(described),
    defences,
  }
}
