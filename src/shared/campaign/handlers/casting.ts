import { refill } from '../../casting/allowances'
import { beingOf } from '../../combat/creatures'
import { combatantsOf } from '../../combat/order'
import type { Campaign } from '../../model/campaign'
import { encounterOrNone, log, type Handlers } from './handler'

/** A prepared encounter keeps what the DM ticked off ahead of the fight. */
export function refillEveryone({ party, encounters }: Campaign): void {
  const fighting = encounters.filter(({ status }) => status === 'running').flatMap(combatantsOf)
  for (const each of [...party, ...party.flatMap(({ servants }) => servants), ...fighting])
    if ('vitals' in each) refill(each.vitals)
}

export const castingHandlers = {
  setSpent(campaign, { encounterId, id, name, allowance: { key, most, spent } }) {
    const encounter = encounterOrNone(campaign, encounterId)
    const { vitals, label } = beingOf(campaign, encounter, id)
    const spends = spent > (vitals.spent[key] ?? 0)
    if (spent > 0) vitals.spent[key] = Math.min(most, spent)
    else delete vitals.spent[key]
    log(
      encounter,
      `${label} ${spends ? 'spends' : 'regains'} ${name}: ${Math.max(0, most - spent)} of ${most} left.`,
    )
    return `${spends ? 'spend' : 'regain'} ${name}`
  },
} satisfies Partial<Handlers>
