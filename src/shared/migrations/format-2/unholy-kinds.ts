import { kindsNamed } from '../../turning/kinds'

const MOST_KINDS = 50

/** In place. Format 1 kept "demons" as it was typed, and it matched nothing. */
export function mendUnholyKinds(ability: { unholyKinds?: string[] | null }): void {
  if (ability.unholyKinds) ability.unholyKinds = kindsNamed(ability.unholyKinds).slice(0, MOST_KINDS)
}
