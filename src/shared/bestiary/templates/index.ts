import { LIMITS } from '../../model/limits'
import { Monster } from '../../model/monster'
import { writeTraits } from '../notation/traits'
import { addedHitDice } from './added-hit-dice'
import { ghost } from './ghost'
import { lich } from './lich'
import { skeleton, zombie } from './mindless'
import type { Choices, Template } from './template'
import { vampire } from './vampire'

export const TEMPLATES = { skeleton, zombie, ghost, lich, vampire, addedHitDice } satisfies Record<
  string,
  Template
>
export type TemplateId = keyof typeof TEMPLATES

const FULL_CASTER = /cleric|druid|wizard|sorcerer|bard|adept/i

/** As far as its name ("Human, 11th-Level Wizard") and its traits tell. The DM can correct each. */
export function likelyChoices(base: Monster): Choices {
  const [, levels = 0, className = ''] = /, (\d{1,3})\w\w-level (\w+)/i.exec(base.name) ?? []
  const [, stated] = /(?:caster level|\bCL) (\d{1,3})/i.exec(writeTraits(base.specialAttacks)) ?? []
  return {
    classLevels: Number(levels),
    casterLevel: Number(
      stated ?? (FULL_CASTER.test(className) ? levels : (base.turning?.classes.cleric ?? 0)),
    ),
    naturalArmor: 0,
    ghostAttacks: ['corrupting touch', 'frightful moan'],
    addedHitDice: 4,
  }
}

/** The creature that the template makes of `base`, still under the base's id; or why it makes none. */
export function applyTemplate(
  id: TemplateId,
  base: Monster,
  choices: Choices = likelyChoices(base),
): { monster: Monster } | { obstacle: string } {
  const obstacle = TEMPLATES[id].obstacle(base, choices)
  if (obstacle) return { obstacle }
  const changed = { ...base, ...TEMPLATES[id].changes(base, choices) }
  const made = Monster.safeParse({
    ...changed,
    name: changed.name.slice(0, LIMITS.name),
    source: 'own',
    sourceText: '',
  })
  return made.success
    ? { monster: made.data }
    : { obstacle: `Its ${String(made.error.issues[0]?.path[0])} would pass what a stat block can hold.` }
}
