import { characterLevelOf } from '../../combat/class-levels'
import { Day } from '../../model/history'
import { Refusal } from '../../refusal'
import { dropConditions } from '../../combat/conditions'
import { beingOfCharacter } from '../../combat/creatures'
import { post } from '../outbox'
import { dayAllowances } from '../../turners/uses'
import { refillEveryone } from './casting'
import { assignGiven, log, type Handlers } from './handler'
import { mend } from './wounds'
import { retireEntries } from './ledger'

export const campaignHandlers = {
  renameCampaign(campaign, { name }) {
    campaign.name = name
    return 'rename the campaign'
  },

  setRules(campaign, { rules }) {
    campaign.rules = rules
    return 'change the rule set'
  },

  setRulings(campaign, { rulings }) {
    assignGiven(campaign.rulings, rulings)
    return 'change a ruling'
  },

  setMassiveDamage(campaign, { on }) {
    campaign.massiveDamage = on
    return `massive damage ${on ? 'on' : 'off'}`
  },

  newDay(campaign) {
    if (campaign.day === Day.maxValue) throw new Refusal(`A campaign has at most ${Day.maxValue} days.`)
    const record = { day: campaign.day, label: campaign.dayLabel, allowances: dayAllowances(campaign) }
    post(campaign, { kind: 'day', record })
    campaign.day++
    campaign.dayLabel = ''
    retireEntries(campaign)
    for (const character of campaign.party) {
      const { vitals, servants } = character
      if (!beingOfCharacter(character).out) {
        mend(beingOfCharacter(character), characterLevelOf(character))
        vitals.nonlethal = 0
      }
      // Rounds that no fight is counting do not outlast a night.
      for (const each of [character, ...servants])
        dropConditions(each.vitals, ({ duration }) => duration.kind === 'rounds')
    }
    refillEveryone(campaign)
    for (const encounter of campaign.encounters) log(encounter, `Day ${campaign.day} begins.`)
    return 'new day'
  },
} satisfies Partial<Handlers>
