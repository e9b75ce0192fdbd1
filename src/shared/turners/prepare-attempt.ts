import { characterLevelOf } from '../combat/class-levels'
import { ruleOf } from '../combat/conditions'
import { figure } from '../combat/figure'
import type { Campaign } from '../model/campaign'
import type { Encounter } from '../model/encounter'
import { kindsOf } from '../model/monster'
import { Refusal } from '../refusal'
import { counted } from '../text/format'
import * as engine from '../turning'
import { creatureOf, creaturesOf, type Creature } from '../combat/creatures'
import { spaceOf, type Space } from '../combat/space'
import type { AttemptChoice } from './attempt-choice'
import { commandedBy, hitDiceOf, sourceOf, turns, type Turning } from './turners'
import { usesOf, type PoolUses } from './uses'

export interface PreparedAttempt {
  attempt: engine.Attempt
  turner: Turning<Creature>
  /** Creature id to label. */
  labels: Map<string, string>
  /** The modes open to this turner with this pool. */
  modes: engine.ModeRule[]
  offerGreater: boolean
  /** The nightshade whose penalty the DM may accept, by its label. */
  offerNightshade: string | null
  uses: PoolUses
  /** Why it cannot be made at all. The engine refuses an attempt whose turner cannot turn, so look here first. */
  obstacle: string | null
  /** Why it needs `allowAnyway`. */
  shortage: string | null
}

/**
 * An encounter as the engine sees it, for play, odds and paper alike. A pool, mode or option that is not open to
 * the turner gives way to the usual one. Refuses a combatant who has no turning.
 */
export function prepareAttempt(
  campaign: Campaign,
  encounter: Encounter,
  choice: AttemptChoice,
): PreparedAttempt {
  const { rules, rulings } = campaign
  const turner = creatureOf(campaign, encounter, choice.turnerId)
  if (!turns(turner)) throw new Refusal(`${turner.label} has no class levels that turn.`)
  const pools = usesOf(campaign, encounter, turner)
  const uses = pools.find(({ pool }) => pool === choice.pool) ?? pools[0]!
  const { pool } = uses
  const modes = engine.modesOf(rules, turner.turning, pool)
  const mode = modes.find(({ id }) => id === choice.mode) ?? modes[0]!
  const offerGreater = engine.offersGreater(rules, turner.turning, pool, mode.id)
  const greater = offerGreater && choice.greater === true

  const space = spaceOf(campaign, encounter)
  const present = creaturesOf(campaign, encounter)
    .filter(({ out }) => !out)
    .map((creature) => ({ creature, feet: space.feetBetween(turner.combatant, creature.combatant) }))
  const aura = { presets: [engine.NIGHTSHADE_AURA], custom: [] }
  const auraWouldCount =
    !encounter.site.presets.includes(engine.NIGHTSHADE_AURA) &&
    engine.modifiersOf([aura], pool, mode.energy).length > 0
  const nightshade = present.find(
    ({ creature: { monster }, feet }) => monster?.aura?.kind === 'desecrating' && feet <= monster.aura.range,
  )
  const offerNightshade = auraWouldCount && nightshade ? nightshade.creature.label : null
  const accepted = offerNightshade !== null && choice.nightshade ? aura.presets : []

  const figures = engine.turnerOf({
    ...sourceOf(campaign, turner),
    site: { ...encounter.site, presets: [...encounter.site.presets, ...accepted] },
    pool,
    mode: mode.id,
    commanded: hitDiceOf(commandedBy(campaign, turner.id)),
  })
  // A bolstering reaches the one who makes it. The party never aims at its own.
  const targets = present.filter(({ creature }) =>
    creature.character && turner.character ? false : creature.id !== turner.id || mode.id === 'bolster',
  )
  const creatures = targets.map(targetReader(encounter, space, turner, present))
  return {
    attempt: {
      rules,
      rulings,
      turner: figures,
      mode: mode.id,
      greater,
      skipAffected: choice.skipAffected ?? true,
      creatures,
    },
    turner,
    labels: new Map(creatures.map(({ id, name }) => [id, name])),
    modes,
    offerGreater,
    offerNightshade,
    uses,
    obstacle: turner.out
      ? `${turner.label} is ${turner.health}.`
      : engine.whyCannotTurn(engine.ruleSetOf(rules), figures),
    shortage:
      shortageOf(turner.label, uses, 1) ??
      (greater && uses.greater?.left === 0 ? `${turner.label} has used today’s greater turning.` : null),
  }
}

/** A sentence, if fewer uses are left than are needed. */
export function shortageOf(name: string, { left, period }: PoolUses, needed: number): string | null {
  if (left >= needed) return null
  const when = period === 'day' ? 'today' : 'in this encounter'
  return left === 0
    ? `${name} has no uses left ${when}.`
    : `${name} needs ${counted(needed, 'use')}, and has ${left} left ${when}.`
}

interface Placed {
  creature: Creature
  /** From the turner. */
  feet: number
}

function targetReader(
  encounter: Encounter,
  space: Space,
  turner: Creature,
  present: readonly Placed[],
): (target: Placed) => engine.Creature {
  const auras = present.flatMap(({ creature: { label, monster, combatant }, feet }) =>
    monster?.aura?.kind === 'resistance' ? [{ source: label, aura: monster.aura, combatant, feet }] : [],
  )
  return ({ creature, feet }) => {
    const { id, label, monster, character, combatant, vitals, hp, turning } = creature
    const kinds = [
      ...new Set([
        ...(monster ? kindsOf(monster) : ['humanoid']),
        ...(turning?.classes.cleric ? ['cleric'] : []),
      ]),
    ]
    const resistance = engine.turnResistanceOf(
      { turnResistance: monster?.turnResistance ?? 0, kinds },
      [...encounter.site.custom, ...(combatant.kind === 'monster' ? combatant.modifiers : [])],
      // With no map, two creatures are as far apart as their distances from the turner differ.
      auras.map((each) => ({
        ...each,
        feet: space.board ? space.feetBetween(each.combatant, combatant) : Math.abs(each.feet - feet),
      })),
    )
    const effects = vitals.conditions
    const highest = (values: (number | null | undefined)[]): number | null => {
      const known = values.filter((value) => typeof value === 'number')
      return known.length > 0 ? Math.max(...known) : null
    }
    return {
      id,
      name: label,
      kinds,
      hitDice: character ? characterLevelOf(character) : monster!.hitDice,
      distance: feet,
      turnResistance: resistance.value,
      will: figure(creature, 'will', { attacker: turner }).value,
      hp: hp === null ? null : Math.max(0, hp) + vitals.temporary,
      totalCover: space.hasTotalCover(turner.combatant, combatant),
      totalConcealment: combatant.totalConcealment,
      immune: monster?.turnImmune ?? false,
      conditions: engine.EFFECTS.filter((effect) => effects.some((each) => ruleOf(each).outcome === effect)),
      turningCheck: highest(effects.map(({ kind, turning }) => (kind === 'turned' ? turning?.check : null))),
      bolsteredTo: highest(effects.map(({ kind, amount }) => (kind === 'bolstered' ? amount : null))),
    }
  }
}
