import { Refusal } from '@shared/refusal'
import { listed } from '@shared/text/format'
import { BUILT_IN_RULES, isBuiltIn, ruleSetOf } from '@shared/turning'
import { rulesText } from '@shared/turning/scenario/rules-text'
import { table } from './table'

/** Lists those that are built in, or prints one as its file. */
export function rulesCommand(id: string | undefined, json: boolean): string {
  if (id === undefined) return listOfRules(json)
  if (isBuiltIn(id)) return rulesText(ruleSetOf(id).data)
  throw new Refusal(
    `No rule set has the id ${JSON.stringify(id.slice(0, 80))}. The ids are ${listed(BUILT_IN_RULES)}.`,
  )
}

function listOfRules(json: boolean): string {
  const all = BUILT_IN_RULES.map(ruleSetOf).map(({ id, name, summary, modes }) => ({
    id,
    name,
    summary,
    modes: modes.map((mode) => mode.id),
  }))
  if (json) return JSON.stringify(all, null, 2)
  return table([
    ['Id', 'Name', 'Modes'],
    ...all.map(({ id, name, modes }) => [id, name, modes.join(', ')]),
  ]).join('\n')
}
