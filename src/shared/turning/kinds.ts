/** As a target, it stands for whatever is neither undead nor a construct. */
export const LIVING = 'living'

export function isOfKinds(kinds: readonly string[], targets: readonly string[]): boolean {
  const alive = (): boolean => !kinds.includes('undead') && !kinds.includes('construct')
  return targets.some((target) => kinds.includes(target) || (target === LIVING && alive()))
}

// prettier-ignore
/** The kinds that a faith is likely to hold unholy: the creature types, and the commoner subtypes and families. */
export const KNOWN_KINDS: readonly string[] = [
  'undead', 'demon', 'devil', 'cleric', 'lycanthrope', 'shapechanger', 'incorporeal', 'extraplanar',
  'evil', 'good', 'chaotic', 'lawful', 'angel', 'archon', 'air', 'earth', 'fire', 'water', 'cold',
  'aberration', 'animal', 'construct', 'dragon', 'elemental', 'fey', 'giant', 'humanoid', 'magical beast',
  'monstrous humanoid', 'ooze', 'outsider', 'plant', 'vermin', LIVING,
]
