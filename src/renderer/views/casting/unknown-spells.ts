import { listed } from '@shared/text/format'

/** A hint under a list of spells, which catches a misspelt name before the fight does. */
export function unknownSpells(
  spells: readonly { name: string }[],
  knows?: (name: string) => boolean,
): string | undefined {
  const unknown = knows ? spells.filter(({ name }) => !knows(name)).map(({ name }) => `“${name}”`) : []
  if (unknown.length === 0) return undefined
  return `No spell is called ${listed(unknown.slice(0, 5), 'or')}: casting it will spend its use and start a timer.`
}
