import { cellsFrom, type Cell } from '../account'
import { at, textOf, withSign } from './tree'

/** A class, a feat, an attack, a spell or a piece of gear on a Foundry actor. */
export interface Item {
  name: string
  type: string
  system: unknown
}

const SIZE_BONUS: Record<string, number> = {
  fine: 8,
  dim: 4,
  tiny: 2,
  sm: 1,
  lg: -1,
  huge: -2,
  grg: -4,
  col: -8,
}
const PLAIN_DICE = /^\d+d\d+(?: ?[+-] ?\d+)?$/

function numberAt(value: unknown, path: string): number {
  return Number(at(value, path) ?? 0)
}

/** Null where a part of it is one of Foundry's formulas, which only Foundry can work out. */
function attackLine(actor: unknown, { name, system }: Item): string | null {
  const modifier = (use: string): number =>
    numberAt(actor, `abilities.${textOf(at(system, `ability.${use}`))}.mod`)
  const size = textOf(at(actor, 'traits.size'))
  const [first, ...extras] = [at(system, 'damage.parts') ?? []]
    .flat()
    .map((part) => [part].flat().map(textOf))
  // A die that grows with size is as written for a Medium creature.
  const dice =
    first?.[0]?.replace(/^sizeRoll\((\d+), ?(\d+), ?@size[^)]*\)/, size === 'med' ? '$1d$2' : '$&') ?? ''
  const secondary = at(system, 'attackType') === 'natural' && at(system, 'primaryAttack') === false
  const enhancement = numberAt(system, 'enh')
  const bonus =
    numberAt(actor, 'attributes.bab.total') +
    modifier('attack') +
    (SIZE_BONUS[size] ?? 0) +
    numberAt(system, 'attackBonus') +
    (enhancement || Number(at(system, 'masterwork') === true)) -
    (secondary ? 5 : 0)
  const strength = Math.floor(
    modifier('damage') * (secondary ? 0.5 : numberAt(system, 'ability.damageMult') || 1),
  )
  const [die = '', flat = '0'] = dice.replaceAll(' ', '').split(/(?=[+-])/)
  const added = Number(flat) + strength + enhancement
  if (!PLAIN_DICE.test(dice) || Number.isNaN(bonus + added)) return null

  const further = [at(system, 'attackParts') ?? []]
    .flat()
    .map((part) => bonus + (Number([part].flat()[0]) || 0))
  const range = /^r/.test(textOf(at(system, 'actionType'))) ? 'ranged' : 'melee'
  const rider = extras
    .map(([amount, kind = '']) => ` plus ${amount} ${kind.toLowerCase()}`.trimEnd())
    .join('')
  const bonuses = [bonus, ...further].map((figure) => withSign(String(figure))).join('/')
  return `${name} ${bonuses} ${range} (${die}${added ? withSign(String(added)) : ''}${rider})`
}

/** Foundry stores the parts of an attack, not its bonus, so the sum is marked as worth a look. */
export function attackCells(actor: unknown, items: readonly Item[]): Cell[] {
  const attacks = items
    .filter(({ type }) => type === 'attack')
    .map((item) => ({ ...item, line: attackLine(actor, item) }))
  const lines = attacks.flatMap(({ line }) => line ?? [])
  const unsolved = attacks.filter(({ line }) => !line).map(({ name }) => name)
  return [
    ...cellsFrom({
      attack: lines.join(' or '),
      caution: lines[0]
        ? 'Its attacks are added up from their parts, without what feats and buffs give.'
        : '',
    }),
    { field: 'unread', label: 'Attacks', text: unsolved.join(', ') },
  ]
}

/** Each spellbook, worded as a stat block's list. */
export function spellCells(actor: unknown, items: readonly Item[]): Cell[] {
  const spells = items.filter(({ type }) => type === 'spell')
  const bookOf = ({ system }: Item): string => textOf(at(system, 'spellbook')) || 'primary'
  return [...new Set(spells.map(bookOf))].map((key): Cell => {
    const book = at(actor, `attributes.spells.spellbooks.${key}`)
    const known = at(book, 'spontaneous') === true
    const entries = spells
      .filter((spell) => bookOf(spell) === key)
      .flatMap(({ name, system }) => {
        const [level, times] = [numberAt(system, 'level'), numberAt(system, 'preparation.maxAmount')]
        if (key === 'spelllike')
          return `${at(system, 'atWill') || !times ? 'At will' : `${times}/day`}-${name}`
        if (known) return `${level} (${numberAt(book, `spells.spell${level}.max`)}/day)-${name}`
        return times > 0 ? `${level}-${name} (${times})` : []
      })
    const level = numberAt(book, 'cl.total')
    const text = entries[0] ? `${level > 0 ? `(CL ${level}) ` : ''}${entries.join('; ')}` : ''
    return key === 'spelllike'
      ? { field: 'spellLike', label: 'Spell-Like Abilities', text }
      : {
          field: 'spells',
          label: `${textOf(at(book, 'class'))} Spells ${known ? 'Known' : 'Prepared'}`,
          text,
        }
  })
}
