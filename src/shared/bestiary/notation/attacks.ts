import { formatDice, parseDice } from '../../dice/dice'
import { Attack } from '../../model/monster'
import { bracketed, masked, plainText, splitOutsideBrackets } from './scan'

type Range = Attack['range']

const MOST = 30
const OR = /[,;]? or /gi
const AND = /[,;]? and |[,;](?! ?\()/gi
/** The bonus of "+1 sword +9/+4 melee" is the one before a range, a bracket or the end. */
const BONUSES = /((?:[+-] ?\d{1,3} ?\/ ?){0,19}[+-] ?\d{1,3})\*? ?(?=melee|ranged|touch|incorporeal|\(|\.?$)/i
const COUNT = /^(\d{1,3}) (?=\S)/
const DAMAGE = /^\d{1,4}(?:d\d{1,3})?(?: ?[+-] ?\d{1,4}(?:d\d{1,3})?){0,5}(?![\w])\*?/i
const CRITICAL = /^([^,/(]*)((?:\/ ?(?:\d\d ?- ?20|x ?\d)){1,2})/i

/**
 * Reads "Bite +2 melee (1d6+1) and 2 claws +0 melee (1d3) or sling +1 ranged (1d4)" as alternative routines.
 * `range` is for layouts that give it in the line's label. What is not an attack is left out.
 */
export function parseAttacks(line: string, range: Range = 'melee'): Attack[][] {
  return piecesOf(line)
    .slice(0, MOST)
    .map((routine) => routine.slice(0, MOST).flatMap((text) => parseAttack(text, range) ?? []))
    .filter((routine) => routine.length > 0)
}

/** The first part of a line that would be lost, or read as a name with nothing to roll or to tell. */
export function unreadAttack(line: string): string | undefined {
  return piecesOf(line)
    .flatMap((routine, alternative) =>
      routine.map((text, at) => ({ text, kept: Math.max(alternative, at) < MOST })),
    )
    .find(({ text, kept }) => {
      const attack = parseAttack(text, 'melee')
      return !kept || !attack || (attack.bonuses.length === 0 && !attack.damage && !attack.rider)
    })?.text
}

function piecesOf(line: string): string[][] {
  return splitOutsideBrackets(plainText(line), OR).map((routine) => splitOutsideBrackets(routine, AND))
}

function parseAttack(text: string, usualRange: Range): Attack | null {
  const outside = masked(text)
  const bonuses = BONUSES.exec(outside)
  const nameEnd = bonuses?.index ?? (outside.includes('(') ? outside.indexOf('(') : text.length)
  const range = rangeIn(outside.slice(nameEnd), usualRange)
  const title = text.slice(0, nameEnd).trim() || (bonuses ? range : '')
  if (!/\p{L}/u.test(title) || /^none\.?$/i.test(title)) return null

  const [counted = '', count = '1'] = COUNT.exec(title) ?? []
  const [effect = '', ...asides] = bracketed(text.slice(nameEnd))
  const { damage, critical, rider } = parseEffect(effect)
  const attack = Attack.safeParse({
    name: title.slice(counted.length),
    count: Number(count),
    bonuses: bonuses?.[1]?.replaceAll(' ', '').split('/').map(Number),
    range,
    damage,
    critical,
    rider: [rider, ...asides.map((aside) => `(${aside})`)].join(' ').trim(),
  })
  return attack.data ?? null
}

function rangeIn(text: string, usual: Range): Range {
  const reach = /melee|ranged/i.exec(text)?.[0].toLowerCase() ?? usual
  const touch = /touch/i.test(text) || reach.endsWith('touch')
  if (reach.startsWith('ranged')) return touch ? 'ranged touch' : 'ranged'
  return touch ? 'melee touch' : 'melee'
}

function parseEffect(effect: string): Pick<Attack, 'damage' | 'critical' | 'rider'> {
  const written = DAMAGE.exec(effect)?.[0] ?? ''
  const dice = parseDice(written.replace('*', ''))
  if (!dice) return { damage: '', critical: '', rider: effect }
  const rest = effect.slice(written.length)
  const [found = '', before = '', critical = ''] = CRITICAL.exec(rest) ?? []
  return {
    damage: formatDice(dice),
    critical: critical.replaceAll(' ', '').slice(1).toLowerCase(),
    rider: (before.trimEnd() + rest.slice(found.length)).trim(),
  }
}
