import * as z from 'zod'
import { Name } from '../../model/basics'
import { RulesId, Rulings } from '../../model/rules'
import { command } from './command'

export const campaignCommands = [
  command('renameCampaign', { name: Name }),
  command('setRules', { rules: RulesId }),
  command('setRulings', { rulings: Rulings.partial() }),
  command('setMassiveDamage', { on: z.boolean() }),
  command('newDay', {}),
] as const
