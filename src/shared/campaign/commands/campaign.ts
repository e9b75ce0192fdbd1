import { Rules } from '../../model/rule-set'
import * as z from 'zod'
import { Name } from '../../model/basics'
import { Rulings } from '../../model/rules'
import { command } from './command'

export const campaignCommands = [
  command('renameCampaign', { name: Name }),
  command('setRules', { rules: Rules }),
  command('setRulings', { rulings: Rulings.partial() }),
  command('setMassiveDamage', { on: z.boolean() }),
] as const
