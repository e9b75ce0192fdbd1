import { findCombatant } from '../../combat/order'
import { Refusal } from '../../refusal'
import { listed } from '../../text/format'
import { APPROACH_FEET } from '../../turning'
import { commanderOf, dropConditions } from '../../combat/conditions'
import { beingOf, creatureOf, creaturesWith, encounterOf } from '../../combat/creatures'
import { distanceBetween, setDistanceBetween } from '../../combat/distances'
import { log, type Handlers } from './handler'
import { ending, wound } from './wounds'
import { dismissFreeServants } from './servants'

const ADJACENT_FEET = 5

/** What follows a turning. */
export const aftermathHandlers = {
  approach(campaign, { encounterId, turnerId, ids, feet = ADJACENT_FEET }) {
    const encounter = encounterOf(campaign, encounterId)
    const turner = creatureOf(campaign, encounter, turnerId)
    const others = creaturesWith(campaign, encounter, ids).filter(({ id }) => id !== turnerId)
    if (others.length === 0) throw new Refusal(`Choose whom ${turner.label} approaches.`)
    log(encounter, `${turner.label} comes to ${feet} ft from ${listed(others.map(({ label }) => label))}.`)
    for (const { combatant, vitals, label } of others) {
      const comesWithin =
        feet <= APPROACH_FEET && distanceBetween(turner.combatant, combatant) > APPROACH_FEET
      setDistanceBetween(turner.combatant, combatant, feet)
      if (!comesWithin) continue
      const broken = dropConditions(
        vitals,
        ({ name, turning }) => name === 'turned' && (turning?.turnerId ?? turnerId) === turnerId,
      )
      if (broken.length > 0) log(encounter, `${label} is no longer turned by ${turner.label}.`)
    }
    return `${turner.label}’s approach`
  },

  touchWithSymbol(campaign, { encounterId, turnerId, id, d4 }) {
    const encounter = encounterOf(campaign, encounterId)
    const turner = creatureOf(campaign, encounter, turnerId)
    const target = creatureOf(campaign, encounter, id)
    if (
      !target.vitals.conditions.some(
        ({ name, turning }) => name === 'frightened' && turning?.turnerId === turnerId,
      )
    ) {
      throw new Refusal(
        `${turner.label}’s holy symbol harms only those whom it has frightened, and ${target.label} is not one.`,
      )
    }
    wound(target, d4)
    log(
      encounter,
      `${target.label} takes ${d4} damage from the touch of ${turner.label}’s holy symbol${ending(target)}.`,
    )
    return 'touch of the holy symbol'
  },

  release(campaign, { id }) {
    const encounter = campaign.encounters.find((each) => findCombatant(each, id)) ?? null
    const { vitals, label } = beingOf(campaign, encounter, id)
    if (!commanderOf(vitals)) throw new Refusal(`${label} is under nobody’s command.`)
    dropConditions(vitals, ({ name }) => name === 'commanded')
    dismissFreeServants(campaign)
    log(encounter, `${label} is released from command.`)
    return `release ${label}`
  },
} satisfies Partial<Handlers>
