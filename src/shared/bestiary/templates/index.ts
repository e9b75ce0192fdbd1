import type { Monster } from '../../model/monster'
import { classesInName } from '../classes/class-title'
import { writeTraits } from '../notation/write-lines'
import { addedHitDice } from './added-hit-dice'
import { ghost } from './ghost'
import { lich } from './lich'
import { madeMonster, type Made } from './made'
import { skeleton, zombie } from './mindless'
import type { Choices, Template } from './template'
import { vampire } from './vampire'
import { wornBy } from './worn'

export const TEMPLATES = { skeleton, zombie, ghost, lich, vampire, addedHitDice } satisfies Record<
  string,
  Template
>
export type TemplateId = keyof typeof TEMPLATES

const FULL_CASTER = /cleric|druid|wizard|sorcerer|bard|adept/i

/** As far as its name ("Human, 11th-Level Wizard") and its traits tell. The DM can correct each. */
export function likelyChoices(base: Monster): Choices {
  const classes = classesInName(base.name)
  const caster = classes.find(({ name }) => FULL_CASTER.test(name))
  const [, stated] = /(?:caster level|\bCL) (\d{1,3})/i.exec(writeTraits(base.specialAttacks)) ?? []
  const { armor, shield } = wornBy(base)
  const { total, touch } = base.ac
  // What is left of a DM's own creature's Armor Class may as well be armor that it does not name.
  const natural =
    base.source === 'own' || total === null || touch === null ? 0 : total - touch - armor - shield
  return {
    classLevels: classes.reduce((sum, { level }) => sum + level, 0),
    casterLevel: Number(
      base.casting[0]?.casterLevel ?? stated ?? caster?.level ?? base.turning?.classes.cleric ?? 0,
    ),
    naturalArmor: natural,
    wornArmor: armor,
    shield,
    ghostAttacks: ['corrupting touch', 'frightful moan'],
    addedHitDice: 4,
  }
}

/** The creature that the template makes of `base`, still under the base's id; or why it makes none. */
export function applyTemplate(id: TemplateId, base: Monster, choices: Choices = likelyChoices(base)): Made {
  const obstacle = TEMPLATES[id].obstacle(base, choices)
  if (obstacle) return { obstacle }
  return madeMonster({ ...base, ...TEMPLATES[id].changes(base, choices) })
}
