import type { Campaign } from '../../model/campaign'
import { listedByKind } from '../../text/horde'
import { conditionName, ruleOf } from '../conditions'
import type { Being, Creature } from '../creatures'
import { whyHelpless } from '../figure'
import { isSenseless } from '../health'
import { routinesOf } from './routines'
import { isOfParty } from '../sides'

// Who attacks whom, when the DM has not yet said.

export function hasRoutine({ monster }: Creature): boolean {
  return monster !== null && routinesOf(monster, true).length > 0
}

/** Nobody strikes on at one who has fallen, unless the DM means it. */
export function isDown({ out, health }: Being): boolean {
  return out || health === 'mist' || isSenseless(health)
}

const FLEEING = ['turned', 'panicked', 'frightened', 'nauseated']

/** Why it is in no state to attack: "paralyzed". */
export function whyIdle(creature: Creature): string | null {
  if (isDown(creature)) return creature.health
  const bound = creature.vitals.conditions.find(
    (each) => ruleOf(each).turn === 'lost' || FLEEING.includes(each.kind),
  )
  return bound ? conditionName(bound).toLowerCase() : whyHelpless(creature)
}

/** The able attack, and the idle stay out. If none is able, the DM may mean it. Either way the caution names the idle. */
export function whoAttacks(group: readonly Creature[]): { attackers: Creature[]; caution: string | null } {
  const able: Creature[] = []
  const idle = new Map<string, string[]>()
  for (const each of group) {
    const why = whyIdle(each)
    if (why) idle.set(why, [...(idle.get(why) ?? []), each.label])
    else able.push(each)
  }
  const states = [...idle].map(
    ([why, labels]) => `${listedByKind(labels)} ${labels.length > 1 ? 'are' : 'is'} ${why}`,
  )
  const upshot = able.length > 0 ? 'left out' : 'in no state to attack'
  return {
    attackers: able.length > 0 ? able : [...group],
    caution: states.length > 0 ? `${states.join('; ')}, and so ${upshot}.` : null,
  }
}

/** It has time for one attack at most. A zombie's stat block says so. */
export function hasOneAction({ vitals, health, monster }: Creature, round: number): boolean {
  return (
    round === 0 ||
    health === 'staggered' ||
    health === 'disabled' ||
    vitals.conditions.some(({ kind }) => kind === 'slowed' || kind === 'staggered') ||
    (monster?.qualities.some(({ name }) => /^single actions only/i.test(name)) ?? false)
  )
}

/** Whoever is up, and the monsters that come straight after it on the same count. */
export function packOf(campaign: Campaign, creatures: readonly Creature[], leader: Creature): Creature[] {
  const { initiative } = leader.combatant
  const after = creatures.slice(creatures.findIndex(({ id }) => id === leader.id)).filter(({ out }) => !out)
  const end = after.findIndex(
    (each) =>
      !each.monster ||
      each.combatant.initiative !== initiative ||
      isOfParty(campaign, each) !== isOfParty(campaign, leader),
  )
  return end < 0 ? after : after.slice(0, Math.max(1, end))
}

export interface Attention {
  active: Creature | undefined
  cursor: Creature | undefined
  marked: readonly Creature[]
}

/** Marked monsters attack together, and any other marks are their targets. With none, it is whoever is up. */
export function likelySides(
  campaign: Campaign,
  { active, cursor, marked }: Attention,
): { attackers: Creature[]; targets: Creature[] } {
  const side = (creature: Creature): boolean => isOfParty(campaign, creature)
  const standing = marked.filter(({ out }) => !out)
  const monsters = standing.filter(hasRoutine)
  const lead =
    monsters.find((each) => active && side(each) === side(active)) ??
    (active?.monster ? undefined : monsters[0])
  const attackers = lead
    ? monsters.filter((each) => side(each) === side(lead))
    : [active ?? cursor].filter((each) => each !== undefined)
  const isFoe = (creature: Creature): boolean =>
    attackers.length > 0 && side(creature) !== side(attackers[0]!) && !creature.out
  const targets = standing.filter(isFoe)
  return {
    attackers,
    targets: targets.length === 0 && cursor && cursor !== active && isFoe(cursor) ? [cursor] : targets,
  }
}

/** Those that it might attack, in the order of the list. */
export function foesOf(campaign: Campaign, creatures: readonly Creature[], attacker: Creature): Creature[] {
  const others = creatures.filter(({ id, out }) => id !== attacker.id && !out)
  const foes = others.filter((each) => isOfParty(campaign, each) !== isOfParty(campaign, attacker))
  return foes.length > 0 ? foes : others
}

/** Its last targets that still stand; failing those, the first foe that `isNear` allows, or the first of all. */
export function likelyTargets(
  creatures: readonly Creature[],
  foes: readonly Creature[],
  attacker: Creature,
  isNear: (foe: Creature) => boolean,
): Creature[] {
  const last = (attacker.combatant.lastAttack?.targetIds ?? []).flatMap(
    (id) => creatures.find((each) => each.id === id) ?? [],
  )
  const standing = foes.filter((foe) => !isDown(foe))
  const choices = [
    last.filter((each) => !isDown(each) && isNear(each)),
    standing.filter(isNear).slice(0, 1),
    last.filter((each) => !isDown(each)),
    standing.slice(0, 1),
  ]
  return choices.find((choice) => choice.length > 0) ?? foes.slice(0, 1)
}

/** Several attackers take a target each, in turn. One alone shares its blows among them all. */
export function shareOut(targetIds: readonly string[], place: number, attackers: number): string[] {
  const own = targetIds.filter((_, index) => index % attackers === place)
  return own.length > 0 || targetIds.length === 0 ? own : [targetIds[place % targetIds.length]!]
}
