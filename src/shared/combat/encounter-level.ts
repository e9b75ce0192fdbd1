import type { Campaign } from '../model/campaign'
import type { Encounter } from '../model/encounter'
import { commanderOf } from './conditions'
import { classLevelsOf, creaturesOf } from './creatures'

export interface EncounterLevel {
  /** An estimate, not rounded. Null where no foe has a Challenge Rating. */
  level: number | null
  /** Rounded: "7", or "below 1". */
  text: string
  /** The average of the characters in the encounter, or of the whole party if none is. */
  partyLevel: number | null
  difficulty: 'easy' | 'challenging' | 'very difficult' | 'overpowering' | null
  /** How many foes have no Challenge Rating, and so are left out. */
  unrated: number
}

/** 2 × log₂ of the sum of 2^(CR/2). A CR below 1 counts as that fraction of a CR 1 creature. */
export function levelOfRatings(ratings: readonly number[]): number | null {
  const power = ratings.reduce(
    (sum, rating) => sum + (rating < 1 ? rating * Math.SQRT2 : 2 ** (rating / 2)),
    0,
  )
  return power > 0 ? 2 * Math.log2(power) : null
}

export function encounterLevelOf(campaign: Campaign, encounter: Encounter): EncounterLevel {
  const creatures = creaturesOf(campaign, encounter)
  const party = new Set<string | undefined>(campaign.party.map(({ id }) => id))
  const foes = creatures.flatMap(({ monster, vitals }) =>
    monster && !party.has(commanderOf(vitals)) ? [monster] : [],
  )
  const ratings = foes.flatMap(({ challengeRating }) => challengeRating ?? [])
  const level = levelOfRatings(ratings)
  const present = creatures.flatMap(({ character }) => character ?? [])
  // A character whose classes were never entered says nothing about the party's level.
  const levels = (present.length > 0 ? present : campaign.party).map(classLevelsOf).filter(Boolean)
  const partyLevel =
    levels.length > 0 ? Math.round(levels.reduce((sum, each) => sum + each) / levels.length) : null
  return {
    level,
    text: level === null ? 'unknown' : Math.round(level) < 1 ? 'below 1' : String(Math.round(level)),
    partyLevel,
    difficulty: level === null || partyLevel === null ? null : difficultyOf(Math.round(level) - partyLevel),
    unrated: foes.length - ratings.length,
  }
}

function difficultyOf(levelsAbove: number): EncounterLevel['difficulty'] {
  if (levelsAbove < 0) return 'easy'
  if (levelsAbove === 0) return 'challenging'
  return levelsAbove <= 4 ? 'very difficult' : 'overpowering'
}
