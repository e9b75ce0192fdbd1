import type { Bearer } from './bonuses'
import { ruleOf, type Affliction } from './conditions'
import { defencesOf } from './defences'

const PHYSICAL = ['str', 'dex', 'con']

/** What it is immune to that keeps this off it: "paralysis". Null if nothing does. */
export function immunityTo(
  bearer: Pick<Bearer, 'monster' | 'character' | 'vitals'>,
  affliction: Affliction,
): string | null {
  const { kind, ability, effect } = affliction
  const words = [
    ruleOf(affliction).immunity,
    kind === 'ability damage' && PHYSICAL.includes(ability ?? '') ? 'physical ability damage' : undefined,
    ...(effect?.descriptors ?? []),
  ]
  const { immunities } = defencesOf(bearer)
  const word = words.find((each) => each && immunities.includes(each))
  return word === 'mind-affecting' ? 'mind-affecting effects' : (word ?? null)
}
