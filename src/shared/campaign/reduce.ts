import { enablePatches, produceWithPatches, type Patch } from 'immer'
import { Campaign } from '../model/campaign'
import type { RulesId } from '../model/rules'
import { Refusal } from '../refusal'
import type { Command, SingleCommand } from './commands'
import type { Handlers } from './handlers/handler'

enablePatches()

const handlers: Partial<Handlers> = {
  renameCampaign(campaign, { name }) {
    campaign.name = name
    return 'rename the campaign'
  },
}

export interface Reduction {
  campaign: Campaign
  patches: Patch[]
  inverse: Patch[]
  /** The words that follow "Undo". */
  label: string
}

export function newCampaign(id: string, name: string, rules: RulesId): Campaign {
  return Campaign.parse({ id, name, rules })
}

/** The one way in which a campaign changes. Throws a Refusal, and then nothing has changed. */
export function reduce(before: Campaign, command: Command): Reduction {
  let label = ''
  const [campaign, patches, inverse] = produceWithPatches(before, (draft) => {
    label = run(draft, command)
  })
  return { campaign, patches, inverse, label }
}

function run(draft: Campaign, command: Command): string {
  if (command.type === 'batch') {
    for (const step of command.commands) run(draft, step)
    return command.label
  }
  const handler = handlers[command.type] as ((draft: Campaign, command: SingleCommand) => string) | undefined
  if (!handler) throw new Refusal(`Lychgate cannot do ${command.type}.`)
  return handler(draft, command)
}
