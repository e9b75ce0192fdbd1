import type * as z from 'zod'
import { Refusal } from '../../refusal'
import { listed } from '../../text/format'

export type Path = readonly PropertyKey[]

/** A refusal that names the field, as in "creatures[2].hitDice: must be above 0." */
export function refusalAt(path: Path, cause: string): Refusal {
  const field = path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key).slice(0, 60)}`))
    .join('')
    .replace(/^\./, '')
  return new Refusal(`${field || 'scenario'}: ${cause}`)
}

const EXPECTED: Record<string, string> = {
  int: 'a whole number',
  number: 'a number',
  string: 'text in quotes',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
  record: 'an object',
}

export function shownValue(value: unknown): string {
  if (Array.isArray(value)) return 'a list'
  if (typeof value === 'object' && value !== null) return 'an object'
  return typeof value === 'string' ? JSON.stringify(value.slice(0, 40)) : String(value)
}

function causeOf(issue: z.core.$ZodIssue): string {
  if (issue.input === undefined) return 'is required, but is missing.'
  const given = `, not ${shownValue(issue.input)}.`
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${EXPECTED[issue.expected] ?? issue.expected}${given}`
    case 'invalid_value':
      return `must be ${listed(issue.values.map(shownValue), 'or')}${given}`
    case 'invalid_union':
      return 'options' in issue && issue.options
        ? `must be ${listed(issue.options.map(shownValue), 'or')}.`
        : `${issue.message}${given}`
    case 'too_big':
      if (Array.isArray(issue.input))
        return `has ${issue.input.length} entries, past the limit of ${issue.maximum}.`
      if (issue.origin === 'string') return `is longer than the limit of ${issue.maximum} characters.`
      return `${shownValue(issue.input)} is past the limit of ${issue.maximum}.`
    case 'too_small':
      if (issue.origin === 'string') return 'must not be empty.'
      return `must be ${issue.inclusive ? 'at least' : 'above'} ${issue.minimum}${given}`
    default:
      return `${issue.message}${Array.isArray(issue.input) ? '.' : given}`
  }
}

export function parsed<Schema extends z.ZodType>(schema: Schema, value: unknown, at: Path): z.output<Schema> {
  const result = schema.safeParse(value, { reportInput: true })
  if (result.success) return result.data
  // A misspelt field also shows as a missing one, and the misspelling is the cause.
  const { issues } = result.error
  const unknown = issues.find((issue) => issue.code === 'unrecognized_keys')
  if (unknown)
    throw refusalAt([...at, ...unknown.path, unknown.keys[0]!], 'is not a known field. Check its spelling.')
  throw refusalAt([...at, ...issues[0]!.path], causeOf(issues[0]!))
}
