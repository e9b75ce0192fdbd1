import { abilityOfSkill } from '../../combat/skills'
import type { Monster } from '../../model/monster'
import { splitOutsideBrackets } from '../notation/scan'
import { modifierOrNone } from './figures'

export type Skill = 'Bluff' | 'Hide' | 'Listen' | 'Move Silently' | 'Search' | 'Sense Motive' | 'Spot'

/** The line of skills once these bonuses, and what its abilities have gained, are added to those named. */
export function skillsWith(before: Monster, after: Monster, bonuses: Partial<Record<Skill, number>>): string {
  const skills = splitOutsideBrackets(after.skills, /,/g)
  for (const [skill, bonus] of Object.entries(bonuses) as [Skill, number][]) {
    const ability = abilityOfSkill(skill)!
    const listed = new RegExp(`^${skill} ([+-]\\d+)`, 'i')
    const at = skills.findIndex((text) => listed.test(text))
    const ranks =
      at < 0 ? 0 : Number(listed.exec(skills[at]!)![1]) - modifierOrNone(before.abilities[ability])
    const total = ranks + modifierOrNone(after.abilities[ability]) + bonus
    const text = `${skill} ${total < 0 ? total : `+${total}`}`
    if (at < 0) skills.push(text)
    else skills[at] = skills[at]!.replace(listed, text)
  }
  return skills.sort().join(', ')
}
