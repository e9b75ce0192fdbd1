import { formatDice, parseDice, rollDice, rollDie, type Random } from '../dice/dice'
import type { Campaign } from '../model/campaign'
import type { Encounter } from '../model/encounter'
import type { Attack, Monster, Save } from '../model/monster'
import { signed } from '../text/format'
import { figure } from './figure'
import { totalOf, wordParts, type Part } from './totals'
import type { CommandOf } from '../campaign/commands'
import { creaturesOf, creaturesWith, type Being } from './creatures'
import { hitPointDiceOf, withinHitPoints } from './health'

// The reducer rolls nothing: these put the faces into its commands.

/**
 * For these ids. Without any: for the monsters that have no count, or if they all have one, for every monster.
 * By group, those of one stat block share a roll.
 */
export function initiativeRoll(
  campaign: Campaign,
  encounter: Encounter,
  { ids, byGroup = false }: { ids?: readonly string[]; byGroup?: boolean },
  random: Random,
): CommandOf<'rollInitiative'> {
  const monsters = creaturesOf(campaign, encounter).filter(({ monster, out }) => monster && !out)
  const waiting = monsters.filter(({ combatant }) => combatant.initiative === null)
  const rolling = ids ? creaturesWith(campaign, encounter, ids) : waiting.length > 0 ? waiting : monsters
  const groups = new Map<string, string[]>()
  for (const { id, monster } of rolling) {
    const key = byGroup && monster ? `kind ${monster.id}` : id
    groups.set(key, [...(groups.get(key) ?? []), id])
  }
  const rolls = [...groups.values()].map((group) => ({
    ids: group,
    d20: rollDie(20, random),
    rollOff: random(),
  }))
  return { type: 'rollInitiative', encounterId: encounter.id, rolls }
}

/** For the `hitPoints` of `addMonsters`. A stat block that gives a total and no dice keeps its total. */
export function rollHitPoints(monster: Monster, count: number, random: Random): number[] {
  const fixed = parseDice(monster.hitPointDice) ? null : monster.hp
  const dice = hitPointDiceOf(monster)
  return Array.from({ length: count }, () => withinHitPoints(fixed ?? rollDice(dice, random).total))
}

/** What was clicked in a stat block. */
export interface RollRequest {
  kind: 'attack' | 'damage' | 'save'
  /** The attack's name, or the save's: "Bite", "Will". */
  name: string
  /** The dice alone, such as "2d6". Empty for damage that has none. */
  dice: string
  bonus: number
}

export interface Roll {
  total: number
  parts: Part[]
  /** A sentence for the log, and for `logRoll`. */
  text: string
}

type Roller = Being

function bonusOf(roller: Roller, request: RollRequest): Part[] {
  const { kind, name, bonus } = request
  const range = attackOf(roller, request)?.range.startsWith('ranged') ? 'ranged' : 'melee'
  return figure(roller, kind === 'save' ? (name.toLowerCase() as Save) : kind, { base: bonus, range }).parts
}

export function rollFor(roller: Roller, request: RollRequest, random: Random): Roll {
  const { kind, name } = request
  const dice = parseDice(request.dice) ?? { groups: [], bonus: 0 }
  const face = rollDice(dice, random).total
  const { parts, value } = totalOf([
    { label: `on ${formatDice(dice).replace(/^1d20$/, 'the d20')}`, value: face },
    ...bonusOf(roller, request),
  ])
  const attack = attackOf(roller, request)
  const working = parts.length > 0 ? ` (${wordParts(parts)})` : ''
  if (kind === 'damage') {
    const total = Math.max(1, value)
    const rider = attack?.rider ? `, ${attack.rider}` : ''
    return { total, parts, text: `${roller.label} rolls ${total} damage with ${name}${working}${rider}.` }
  }
  const what = kind === 'save' ? `on a ${name} save` : `to hit with ${name}`
  const threat =
    kind === 'attack' && face >= Number(/(\d+)\s*[-–]\s*20/.exec(attack?.critical ?? '')?.[1] ?? 20)
  const remark = `${face === 1 || face === 20 ? `: a natural ${face}` : ''}${threat ? ', threatening a critical hit' : ''}`
  return {
    total: value,
    parts,
    text: `${roller.label} rolls ${value < 0 ? signed(value) : value} ${what}${working}${remark}.`,
  }
}

function attackOf({ monster }: Roller, { name }: RollRequest): Attack | undefined {
  const attacks = [...(monster?.attack ?? []), ...(monster?.fullAttack ?? [])].flat()
  return attacks.find((attack) => attack.name.toLowerCase() === name.toLowerCase())
}
