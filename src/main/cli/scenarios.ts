import { modeOf, ruleSetOf } from '@shared/turning'
import { readScenario, type ReadScenario } from '@shared/turning/scenario/read'
import { readJsonFile } from './files'
import { printable } from './table'

export interface ScenarioCommand {
  ignoreDice: boolean
  json(scenario: ReadScenario): unknown
  /** The lines under the heading. */
  text(scenario: ReadScenario): string[]
}

/** One scenario gives one result, and an array an array. Nothing is printed unless all are sound. */
export async function runOnScenarios(file: string, json: boolean, command: ScenarioCommand): Promise<string> {
  const { ignoreDice } = command
  const content = await readJsonFile(file)
  const scenarios = Array.isArray(content)
    ? content.map((each, index) => readScenario(each, { at: [index], ignoreDice }))
    : [readScenario(content, { ignoreDice })]

  if (json) {
    const results = scenarios.map(command.json)
    return JSON.stringify(Array.isArray(content) ? results : results[0], null, 2)
  }
  const reports = scenarios.map((each) => [heading(each), ...command.text(each)].map(printable).join('\n'))
  return reports.join('\n\n') || 'The file holds no scenario.'
}

function heading({ name, attempt: { rules, mode } }: ReadScenario): string {
  const how = `${ruleSetOf(rules).name}: ${modeOf(rules, mode).label.toLowerCase()}`
  return name ? `${name} (${how})` : how
}
