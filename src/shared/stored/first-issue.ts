import type * as z from 'zod'

type Issue = z.core.$ZodIssue

const KINDS: Record<string, string> = {
  int: 'a whole number',
  number: 'a number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
}
const UNITS: Record<string, string> = { string: ' characters', array: ' entries' }

const inWords = (key: string): string => key.slice(0, 60).replace(/[A-Z]/g, (cap) => ` ${cap.toLowerCase()}`)

/** Such as "the hit dice in entry 3 of the monsters". */
function subjectOf({ path }: Issue): string {
  const field = path.findLast((key) => typeof key === 'string')
  if (!field) return 'it'
  const at = path.findIndex((key) => typeof key === 'number')
  const list = at > 0 && path[at - 1] !== field ? ` of the ${inWords(String(path[at - 1]))}` : ''
  return `the ${inWords(field)}${at < 0 ? '' : ` in entry ${Number(path[at]) + 1}${list}`}`
}

function faultOf(issue: Issue): string {
  switch (issue.code) {
    case 'too_big':
      return `must be ${issue.inclusive === false ? 'under' : 'at most'} ${issue.maximum.toLocaleString('en')}${UNITS[issue.origin] ?? ''}`
    case 'too_small':
      if (issue.origin in UNITS && issue.minimum === 1) return 'must not be empty'
      return `must be ${issue.inclusive === false ? 'above' : 'at least'} ${issue.minimum.toLocaleString('en')}${UNITS[issue.origin] ?? ''}`
    case 'invalid_type':
      if (issue.message.endsWith('undefined')) return 'is missing'
      return issue.expected in KINDS ? `must be ${KINDS[issue.expected]}` : 'is of the wrong kind'
    default:
      // The schemas' own messages are written for the DM. zod's are not.
      if (/^(Invalid|Unrecognized)/.test(issue.message)) return 'is not one that Lychgate knows'
      return /^(must|is|has) /.test(issue.message) ? issue.message : `is wrong: ${issue.message}`
  }
}

/** The first thing that a schema objects to, as part of a sentence for the DM. */
export function firstIssue({ issues: [issue] }: z.ZodError): string {
  return `${subjectOf(issue!)} ${faultOf(issue!)}`.replace(/\.$/, '')
}
