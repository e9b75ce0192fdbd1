import type { Ability } from '../model/figure-words'
import { figure, type Figure } from './figure'
import type { Bearer } from './bonuses'
import { baseScore, modifierOf } from './scores'

// prettier-ignore
const SKILLS: Record<Ability, string[]> = {
  str: ['climb', 'jump', 'swim'],
  dex: ['balance', 'escape artist', 'hide', 'move silently', 'open lock', 'ride', 'sleight of hand', 'tumble', 'use rope'],
  con: ['concentration'],
  int: ['appraise', 'craft', 'decipher script', 'disable device', 'forgery', 'knowledge', 'search', 'spellcraft'],
  wis: ['heal', 'listen', 'profession', 'sense motive', 'spot', 'survival'],
  cha: ['bluff', 'diplomacy', 'disguise', 'gather information', 'handle animal', 'intimidate', 'perform', 'use magic device'],
}

export function abilityOfSkill(skill: string): Ability | undefined {
  const name = skill.toLowerCase().replace(/\s*\(.*/, '')
  return (Object.keys(SKILLS) as Ability[]).find((ability) => SKILLS[ability].includes(name))
}

export interface ListedSkill {
  name: string
  /** Null for words that give no figure. */
  bonus: number | null
  /** What follows the figure: " (+4 with bindings)". */
  aside: string
}

/** Reads "Hide +6, Use Rope +2 (+4 with bindings)", and loses no word of it. */
export function skillsIn(line: string): ListedSkill[] {
  return line
    .split(/[,;](?![^(]*\))/)
    .map((piece) => piece.trim())
    .filter(Boolean)
    .map((piece) => {
      const [, name, sign, digits, aside = ''] =
        /^(\p{L}[^(+]*?(?:\([^)]*\))?)\s*([+−–-])(\d{1,3})(.*)$/u.exec(piece) ?? []
      return name
        ? { name, bonus: Number(digits) * (sign === '+' ? 1 : -1), aside }
        : { name: piece, bonus: null, aside: '' }
    })
}

/** One that its stat block does not list is rolled on its ability alone. */
export function skillFigure(bearer: Bearer, skill: string): Figure {
  const sought = skill.toLowerCase()
  const ability = abilityOfSkill(skill)
  const { monster, character } = bearer
  const listed = monster
    ? skillsIn(monster.skills).find(({ name }) => name.toLowerCase() === sought)?.bonus
    : sought === 'spot' || sought === 'listen'
      ? character?.[sought]
      : null
  const score = ability && baseScore(bearer, ability)
  return figure(bearer, 'skill', { base: listed ?? (score ? modifierOf(score) : undefined), ability })
}
