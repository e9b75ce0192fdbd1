const TIME = /\b(?:\d*d\d+(?:\+\d+)?|\d+) (?:rounds?|min(?:utes?)?|h|hours?|days?)\b/i

/**
 * The timer that a spell's duration starts, once it has been worked out for the caster: a time such as "7 rounds",
 * "encounter", or empty for one that lasts until it is removed. Null if there is nothing to time.
 */
export function timerOf(lasts: string): string | null {
  const text = lasts.trim().toLowerCase()
  if (/^(instant(aneous)?|varies|by hit points|)$/.test(text)) return null
  if (/^(permanent|until)/.test(text)) return ''
  if (/^concentration( \+.*)?$|^(the )?encounter$/.test(text)) return 'encounter'
  return TIME.exec(text)?.[0] ?? text
}
