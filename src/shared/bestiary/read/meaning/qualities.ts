import type { Trait } from '../../../model/monster'
import { splitOutsideBrackets } from '../../notation/scan'
import { parseQualities, parseTraits } from '../../notation/traits'
import type { Fields } from '../account'
import type { Field } from '../labels'
import type { Draft } from '../reading'
import { isNothing } from './figures'
import { remembered } from './remembered'
import { isEnergy } from '../../../combat/damage/kinds'

const KIND = / ?\((?:Ex|Su|Sp|Ps)\)/g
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

function asWeakness(item: string): string {
  if (isEnergy(item.toLowerCase())) return `vulnerability to ${item}`
  return /vulnerab|weakness/i.test(item) ? item : `weakness (${item})`
}

const WORDINGS: [Field, (line: string) => string][] = [
  [
    'senses',
    (line) =>
      itemsOf(line)
        .filter((item) => !SENSE_SKILL.test(item))
        .join(', '),
  ],
  ['vision', (line) => line.replace(/\bnormal\b/i, '')],
  ['qualities', (line) => line],
  ['described', (line) => line],
  ['fastHealing', (line) => `fast healing ${line}`],
  ['regeneration', (line) => `regeneration ${line}`],
  ['damageReduction', (line) => `damage reduction ${line.replace(/^DR /, '')}`],
  ['spellResistance', (line) => (line === '0' ? '' : `spell resistance ${line}`)],
  ['immunities', (line) => asOne('immunity to', line)],
  ['resistances', (line) => asOne('resistance to', line)],
  ['weaknesses', (line) => itemsOf(line).map(asWeakness).join(', ')],
  ['hp', (line) => line.match(/(?:fast healing|regeneration) \d+(?: \([^()]*\))?/gi)?.join(', ') ?? ''],
]

const attacksIn = remembered((line) => parseTraits(line).filter(({ name }) => !TURNING.test(name)))
const qualitiesIn = remembered(parseQualities)

export function readQualities(fields: Fields): Pick<Draft, 'specialAttacks' | 'qualities' | 'defences'> {
  const given = (field: Field): string[] =>
    (fields[field] ?? []).filter((line) => !isNothing(line)).map((line) => line.replace(KIND, ''))
  const specialAttacks = attacksIn(given('specialAttacks').join(', '))
  const lines = WORDINGS.filter(([field]) => fields[field]).map(([field, word]) =>
    given(field).map(word).filter(Boolean).join(', '),
  )
  const { qualities, defences } = qualitiesIn(lines.filter(Boolean).join(', '))
  // A list of special abilities names again those that the two lines have.
  const named = new Set(specialAttacks.map(({ name }) => name.toLowerCase()))
  const isNew = (name: string): boolean =>
    !named.has(name.toLowerCase()) && Boolean(named.add(name.toLowerCase()))
  const isKept = ({ name, note }: Trait): boolean =>
    (note !== '' || !TURNING.test(name)) && (!fields.described || isNew(name))
  return { specialAttacks, qualities: qualities.filter(isKept), defences }
}
