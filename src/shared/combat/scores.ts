import { ABILITIES, ABILITY_NAMES, type Ability } from '../model/figure-words'
import { bonusesOn, bonusesTo, type Bearer, type HeldBonus } from './bonuses'
import { hitDiceOfBearer } from './class-levels'
import { dosesOf } from './conditions'
import { isUnliving } from './health'
import { stackedParts, sumOf, type Part } from './totals'

export function modifierOf(score: number): number {
  return Math.floor((score - 10) / 2)
}

/** Null where it is unknown. Of a character, only a turner's Charisma is known. */
export function baseScore({ monster, character }: Bearer, ability: Ability): number | null {
  if (monster) return monster.abilities[ability]
  const turns = character && Object.values(character.turning.classes).some((levels) => levels > 0)
  return turns && ability === 'cha' ? character.turning.charisma : null
}

/** A stat block that gives some scores and not this one has none to change. */
function lacks({ monster }: Bearer, ability: Ability): boolean {
  if (!monster || monster.abilities[ability] !== null) return false
  return (
    (ability === 'con' && isUnliving(monster)) || ABILITIES.some((each) => monster.abilities[each] !== null)
  )
}

export function scoreParts(bearer: Bearer, all: readonly HeldBonus[], ability: Ability): Part[] {
  return lacks(bearer, ability) ? [] : stackedParts(bonusesTo(all, [ability]))
}

/** How far a changed score has moved its modifier. Of an unknown score, every 2 points count as 1. */
export function modifierShift(bearer: Bearer, all: readonly HeldBonus[], ability: Ability): Part {
  const parts = scoreParts(bearer, all, ability)
  const change = sumOf(parts)
  const base = baseScore(bearer, ability)
  const causes = parts.filter(({ outrankedBy }) => outrankedBy === undefined).map(({ label }) => label)
  const name = ABILITY_NAMES[ability]
  return {
    label: causes.every((cause) => cause.startsWith(name))
      ? causes.join(', ')
      : `${name} (${causes.join(', ')})`,
    value:
      (base === null ? Math.trunc(change / 2) : modifierOf(Math.max(0, base + change)) - modifierOf(base)) ||
      0,
  }
}

/** The known scores that have been brought down to 0. */
export function scoresAtZero(bearer: Bearer, all: readonly HeldBonus[]): Ability[] {
  return ABILITIES.filter((ability) => {
    const base = baseScore(bearer, ability)
    const change = sumOf(scoreParts(bearer, all, ability))
    return base !== null && change < 0 && base + change <= 0
  })
}

/** By as many negative levels as it has Hit Dice, or by a Constitution of 0. */
export function isDrainedOfLife(bearer: Bearer): boolean {
  const drained = dosesOf(bearer.vitals, 'negative levels') >= (hitDiceOfBearer(bearer) ?? Infinity)
  return drained || scoresAtZero(bearer, bonusesOn(bearer)).includes('con')
}
