/** A condition as format 1 stored it. */
interface NamedCondition {
  name?: string
  turning?: unknown
}

// prettier-ignore
const KINDS = [
  'blinded', 'blown away', 'bolstered', 'checked', 'commanded', 'confused', 'cowering', 'dazed', 'dazzled', 'deafened',
  'entangled', 'exhausted', 'exposed', 'fascinated', 'fatigued', 'flat-footed', 'frightened', 'grappling', 'helpless',
  'incorporeal', 'invisible', 'knocked down', 'nauseated', 'negative levels', 'panicked', 'paralyzed', 'petrified',
  'pinned', 'prone', 'rebuked', 'shaken', 'sickened', 'staggered', 'stunned', 'turned', 'unconscious', 'weakened',
]

/** Neither said which ability or how much, so they stay the labels that they were. */
const LABELS = new Map([
  ['ability damage', 'Ability damage'],
  ['ability drain', 'Ability drain'],
])

function meaningOf(name: string, byTurning: boolean): object {
  if (name === 'frightened' && byTurning) return { kind: 'frightened of a symbol' }
  if (KINDS.includes(name)) return { kind: name }
  if (name === 'charisma damage') return { kind: 'ability damage', ability: 'cha' }
  const effect =
    name === 'eagle’s splendor'
      ? { name: 'Eagle’s splendor', bonuses: [{ to: 'cha', value: 4, type: 'enhancement' }] }
      : { name: LABELS.get(name) ?? name }
  return { kind: 'effect', effect }
}

/** In place. A label of the DM's own gains no figures, since they will have counted those themselves. */
export function giveKind(condition: NamedCondition): void {
  Object.assign(condition, meaningOf(condition.name!, Boolean(condition.turning)))
  delete condition.name
}
