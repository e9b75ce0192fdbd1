import { assignGiven, type Handlers } from './handler'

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
} satisfies Partial<Handlers>
