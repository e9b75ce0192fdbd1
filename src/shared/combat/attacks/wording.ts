import { signed } from '../../text/format'
import { wordParts } from '../totals'
import type { AttackRoll, Blow } from './blow'

function against({ ac, stroke }: Blow, { total, die }: AttackRoll): string {
  const name = stroke.touch ? 'touch AC' : 'AC'
  if (die?.face === 1 || die?.face === 20) return `a natural ${die.face}`
  // What the player's sheet must beat: the changes to it are already counted.
  return ac.base === null
    ? `hits ${name} ${total.value - ac.change}`
    : `${total.value} against ${name} ${ac.value}`
}

/** "19 against AC 17", "hits AC 19". */
export function wordAttackRoll(blow: Blow): string {
  const { roll, ac, stroke } = blow
  if (roll) return against(blow, roll)
  if (stroke.roll === 'sure') return 'no roll needed'
  return ac.base === null ? 'taken as a hit' : `needs ${ac.value}${stroke.touch ? ', touch' : ''}`
}

export function wordMissChance({ missChance }: Blow): string {
  if (!missChance) return ''
  const { percent, die } = missChance
  return `${die.face <= percent ? 'lost to' : 'past'} a ${percent}% miss chance`
}

export function wordThreat(blow: Blow): string {
  if (blow.proofAgainstCriticals) return 'a threat, but it takes no critical hits'
  return blow.confirmation ? `a threat, then ${against(blow, blow.confirmation)}` : ''
}

/** How the roll and the AC came about. */
export function attackWorking({ roll, ac }: Blow): string {
  const changes = ac.parts.filter(({ label, outrankedBy }) => label !== 'base' && !outrankedBy)
  const armour = changes.map(({ label, value }) => `${signed(value)} ${label}`).join(', ')
  const base = ac.base === null ? 'its AC' : `AC ${ac.base}`
  return [roll && wordParts(roll.total.parts), armour && `${base} ${armour}`].filter(Boolean).join('; ')
}

/** "hits Maerwen with bite (19 against AC 17)". */
export function wordBlow(blow: Blow, target: string): string {
  const { verdict, stroke, roll, ac, circumstances } = blow
  const does = { miss: 'misses', hit: 'hits', critical: 'critically hits' }[verdict.value]
  const remarks = [
    roll && wordAttackRoll(blow),
    ...circumstances,
    wordMissChance(blow),
    wordThreat(blow),
    verdict.value !== verdict.byRule && ac.base !== null && 'overruled',
  ].filter(Boolean)
  const weapon = stroke.roll === 'called' ? '' : ` with ${stroke.name.toLowerCase()}`
  return `${does} ${target}${weapon}${remarks.length > 0 ? ` (${remarks.join(', ')})` : ''}`
}
