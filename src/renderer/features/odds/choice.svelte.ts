import type { AttemptChoice } from '@shared/turners/attempt-choice'

/** Whose odds the DM is looking at. Shared, so that it carries from an encounter's prep to the Odds screen. */
export const looking: { choice: AttemptChoice | null } = $state({ choice: null })

/** The DM's choice if that turner is here, else the first turner. A nightshade nearby counts until it is waved off. */
export function choiceAmong(turners: readonly { id: string }[]): AttemptChoice | null {
  const { choice } = looking
  if (choice && turners.some(({ id }) => id === choice.turnerId)) return { nightshade: true, ...choice }
  return turners[0] ? { turnerId: turners[0].id, nightshade: true } : null
}
