import { parseDice, rollDice, rollDie, type Random } from '../dice/dice'
import type { Campaign } from '../model/campaign'
import type { Encounter } from '../model/encounter'
import type { Attack, Monster, Save } from '../model/monster'
import { signed } from '../text/format'
import { sumOf, wordParts, type Part } from '../turning'
import type { CommandOf } from './commands'
import { kindOf } from './conditions'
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

/** What was clicked in a stat block. An attack with no `bonus` named is rolled at its first. */
export type RollRequest =
  | { kind: 'attack'; attack: Attack; bonus?: number }
  | { kind: 'damage'; attack: Attack }
  | { kind: 'save'; save: Save }

export interface Roll {
  total: number
  parts: Part[]
  /** A sentence for the log, and for `logRoll`. */
  text: string
}

const SAVES: Record<Save, string> = { fort: 'Fortitude', ref: 'Reflex', will: 'Will' }

/** What a creature's conditions add to a roll, by name. The degrees of fear do not add up. */
export function conditionParts({ vitals }: Pick<Being, 'vitals'>, request: RollRequest): Part[] {
  const melee = request.kind === 'attack' && request.attack.range.startsWith('melee')
  const parts = new Map<string, Part>()
  for (const condition of vitals.conditions) {
    const { name, rolls, amount, fear } = kindOf(condition)
    const value = (rolls?.[request.kind] ?? 0) + (melee ? (rolls?.melee ?? 0) : 0)
    if (value === 0) continue
    const key = fear ? 'fear' : name
    parts.set(key, {
      label: name,
      value: amount ? (parts.get(key)?.value ?? 0) + value * (condition.amount ?? 1) : value,
    })
  }
  return [...parts.values()]
}

/** Null where the stat block gives nothing to roll. */
export function rollFor(
  being: Pick<Being, 'label' | 'vitals' | 'monster'>,
  request: RollRequest,
  random: Random,
): Roll | null {
  const conditions = conditionParts(being, request)
  if (request.kind === 'damage') {
    const { name, damage, rider } = request.attack
    const dice = parseDice(damage)
    if (!dice) return null
    const parts = [{ label: `on ${damage}`, value: rollDice(dice, random).total }, ...conditions]
    const total = Math.max(1, sumOf(parts))
    return {
      total,
      parts,
      text: `${being.label} deals ${total} damage with ${name}${rider && ` ${rider}`} (${wordParts(parts)}).`,
    }
  }
  const bonus =
    request.kind === 'save'
      ? being.monster?.saves[request.save]
      : (request.bonus ?? request.attack.bonuses[0])
  if (bonus === null || bonus === undefined) return null
  const face = rollDie(20, random)
  const parts = [{ label: 'on the d20', value: face }, { label: 'bonus', value: bonus }, ...conditions]
  const total = sumOf(parts)
  const what =
    request.kind === 'save' ? `on a ${SAVES[request.save]} save` : `to hit with ${request.attack.name}`
  const threat =
    request.kind === 'attack' && face >= Number(/(\d+)\s*[-–]\s*20/.exec(request.attack.critical)?.[1] ?? 20)
  const remark = `${face === 1 || face === 20 ? `: a natural ${face}` : ''}${threat ? ', threatening a critical hit' : ''}`
  return {
    total,
    parts,
    text: `${being.label} rolls ${total < 0 ? signed(total) : total} ${what} (${wordParts(parts)})${remark}.`,
  }
}
