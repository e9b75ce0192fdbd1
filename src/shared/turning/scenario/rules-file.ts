import { RuleSetData, type Rules } from '../../model/rule-set'
import { RulesId } from '../../model/rules'
import { ruleSetOf } from '../rule-sets'
import { parsed, quoted, refusalAt, type Path } from './errors'
import { RULES_FILE } from './rules-text'

/** Refuses anything but the content of a sound rule set's file, naming the field under `at` and the cause. */
export function readRulesFile(content: object, at: Path = []): RuleSetData {
  const {
    format = RULES_FILE.format,
    version = RULES_FILE.version,
    ...rest
  } = content as Record<string, unknown>
  if (format !== RULES_FILE.format)
    throw refusalAt([...at, 'format'], `must be "${RULES_FILE.format}", not ${quoted(format)}.`)
  if (version !== RULES_FILE.version)
    throw refusalAt(
      [...at, 'version'],
      `is ${quoted(version)}, which takes a newer Lychgate. This one reads ${RULES_FILE.version}.`,
    )
  const data = parsed(RuleSetData, rest, at)
  const [problem] = ruleSetOf(data).problems
  if (problem) throw refusalAt([...at, ...problem.path], problem.message)
  return data
}

/** The id of one that is built in, or the content of a file. */
export function readRules(value: unknown, at: Path): Rules {
  const isContent = typeof value === 'object' && value !== null && !Array.isArray(value)
  return isContent ? readRulesFile(value, at) : parsed(RulesId, value, at)
}
