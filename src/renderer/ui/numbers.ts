export interface NumberRule {
  min?: number
  max?: number
  /** An empty field is null instead of an error. */
  optional?: boolean
  /** Takes 0.5, 0,5, 1/2 and 2 1/2 as well as whole numbers. */
  fractions?: boolean
}

function numberIn(text: string): number {
  const [, whole, numerator, denominator] = /^(?:(\d+) +)?(\d+) *\/ *(\d+)$/.exec(text) ?? []
  if (numerator) return Number(whole ?? 0) + Number(numerator) / Number(denominator)
  return /^[+-]?(\d+|\d*[.,]\d{1,2}|\d*\.\d+|0,\d+)$/.test(text) ? Number(text.replace(',', '.')) : NaN
}

function whatToType({ min, max, fractions }: NumberRule): string {
  const kind = fractions ? 'a number' : 'a whole number'
  if (min !== undefined && max !== undefined) return `Type ${kind} from ${min} to ${max}.`
  if (min !== undefined) return `Type ${kind}, ${min} or more.`
  return max === undefined ? `Type ${kind}.` : `Type ${kind}, ${max} or less.`
}

/** With `from`, a number with a sign is added to it. */
export function parseNumber(
  typed: string,
  rule: NumberRule,
  from: number | null = null,
): { value: number | null } | { error: string } {
  const text = typed.trim().replace(/[−–]/, '-')
  if (!text && rule.optional) return { value: null }
  const value = numberIn(text) + (from !== null && /^[+-]/.test(text) ? from : 0)
  const fits = rule.fractions ? Number.isFinite(value) : Number.isSafeInteger(value)
  const within = value >= (rule.min ?? -Infinity) && value <= (rule.max ?? Infinity)
  return fits && within ? { value } : { error: whatToType(rule) }
}
