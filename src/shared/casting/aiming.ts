import { isDown } from '../combat/attacks/parties'
import { isOfParty } from '../combat/sides'
import type { Creature } from '../combat/creatures'
import type { Space } from '../combat/space'
import type { Upshot } from '../combat/upshot'
import type { AreaTemplate } from '../grid/areas'
import type { Campaign } from '../model/campaign'
import type { Magic } from '../model/spell'
import { atCasterLevel, rangeAt } from './by-level'
import { timerOf } from './lasting'
import { wordPayload } from './power-words'
import { ALL_WHO_SEE, type Cast } from './prepare-cast'

// Whom a spell or a power is meant for, when the DM has not yet said.

export interface Battlefield {
  campaign: Campaign
  creatures: readonly Creature[]
  space: Space
}

function hasFigures(magic: Magic): boolean {
  return (
    Boolean(wordPayload(magic) || magic.touch) ||
    [magic.cases, magic.bonuses, magic.penalties, magic.ends].some(({ length }) => length > 0)
  )
}

/** Not so for a personal spell, nor for a fog or a summons, which only starts a timer. */
export function takesTargets(magic: Magic): boolean {
  return magic.on === 'targets' || (magic.on === 'place' && (hasFigures(magic) || magic.save !== null))
}

/** An illusion, a trap or a fire shield is cast at nobody, though somebody may later meet it. */
export function liesInWait({ magic, casterLevel, again }: Cast): boolean {
  if (magic.on !== 'place' || again) return false
  return (
    !hasFigures(magic) ||
    magic.range === 'personal' ||
    timerOf(atCasterLevel(magic.lasts, casterLevel)) === ''
  )
}

const heals = ({ healing, cases }: Magic): boolean =>
  Boolean(healing) || cases.some((each) => each.healing && each.kinds.includes('living'))
const isWelcome = (magic: Magic): boolean => magic.harmless || heals(magic)

/** Null for a range that is no distance. */
function feetOfRange({ magic, casterLevel }: Cast): number | null {
  const [, feet] = /^(\d+) ft/.exec(rangeAt(magic.range, casterLevel)) ?? []
  return feet ? Number(feet) : null
}

/** Null for an area that simply surrounds the caster, and so needs no placing. */
export function templateOf(cast: Cast): AreaTemplate | null {
  const { area } = cast.magic
  if (!area || area.shape === 'gaze' || !takesTargets(cast.magic)) return null
  if (area.shape === 'cone' || area.shape === 'line') return { shape: area.shape, feet: area.feet }
  if ((feetOfRange(cast) ?? area.feet) === area.feet) return null
  // The map has no cubes, and a burst as wide comes nearest.
  return {
    shape: 'burst',
    feet: area.shape === 'cube' ? Math.max(5, 5 * Math.ceil(area.feet / 10)) : area.feet,
  }
}

/** All who stand, those on the side that it is meant for first. */
export function candidatesFor(
  { campaign, creatures }: Battlefield,
  caster: Creature,
  magic: Magic,
): Creature[] {
  const meant = (each: Creature): number => Number(isAllied(campaign, caster, each) === isWelcome(magic))
  return creatures.filter(({ out }) => !out).sort((a, b) => meant(b) - meant(a))
}

function isAllied(campaign: Campaign, one: Creature, other: Creature): boolean {
  return isOfParty(campaign, one) === isOfParty(campaign, other)
}

/** The marked; or else all in its area; or else the one at the cursor; or else the most hurt ally, or the nearest foe. */
export function likelyRecipients(
  field: Battlefield,
  caster: Creature,
  cast: Cast,
  picked: { marked: readonly Creature[]; cursor?: Creature },
): Creature[] {
  const { campaign, space } = field
  const { magic, casterLevel } = cast
  if (!takesTargets(magic)) {
    const leavesSomething = hasFigures(magic) || timerOf(atCasterLevel(magic.lasts, casterLevel)) !== null
    return magic.on === 'caster' && leavesSomething ? [caster] : []
  }
  const marked = picked.marked.filter(({ out }) => !out)
  if (marked.length > 0 || liesInWait(cast)) return marked

  const feetTo = (each: Creature): number =>
    each.id === caster.id ? 0 : space.feetBetween(caster.combatant, each.combatant)
  const welcome = isWelcome(magic)
  const forAll = magic.cases.some(({ kinds }) => kinds.includes('ally'))
  const meant = field.creatures.filter((each) => {
    const allied = isAllied(campaign, caster, each)
    const standing = welcome ? !each.out : !isDown(each)
    return (
      standing && (forAll || allied === welcome) && !space.hasTotalCover(caster.combatant, each.combatant)
    )
  })
  if (magic.aim === ALL_WHO_SEE) return meant
  meant.sort((a, b) => feetTo(a) - feetTo(b))
  if (magic.area) {
    const reach = magic.area.feet + (templateOf(cast)?.shape === 'burst' ? (feetOfRange(cast) ?? 0) : 0)
    const within = meant.filter((each) => feetTo(each) <= reach)
    if (within.length > 0) return within
  }
  const { cursor } = picked
  if (cursor && cursor.id !== caster.id && !cursor.out) return [cursor]
  if (heals(magic)) return meant.sort((a, b) => b.vitals.damage - a.vitals.damage).slice(0, 1)
  if (welcome) return [caster]
  return hasFigures(magic) || magic.save ? meant.slice(0, 1) : []
}

/** The names of those on the caster's own side whom it would wound. */
export function friendsHarmed(
  { campaign, creatures }: Battlefield,
  caster: Creature,
  upshots: readonly Upshot[],
): string[] {
  const wounded = new Set(upshots.filter(({ damage, falls }) => damage > 0 || falls).map(({ id }) => id))
  return creatures
    .filter((each) => wounded.has(each.id) && isAllied(campaign, caster, each))
    .map(({ label }) => label)
}
