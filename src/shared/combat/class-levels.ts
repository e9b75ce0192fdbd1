import type { CharacterSheet } from '../model/character'
import type { TurningAbility } from '../model/turning-ability'
import { capitalised } from '../text/format'
import type { Bearer } from './bonuses'

type TurningClass = keyof TurningAbility['classes']

const ENERGY_OF: Partial<Record<TurningClass, TurningAbility['energy']>> = {
  paladin: 'positive',
  blackguard: 'negative',
}

/** A first level of paladin or of blackguard brings that class's energy with it. */
export function withClassLevels(ability: TurningAbility, name: TurningClass, levels: number): TurningAbility {
  const taken = ability.classes[name] === 0 && levels > 0
  const energy = (taken && ENERGY_OF[name]) || ability.energy
  return { ...ability, energy, classes: { ...ability.classes, [name]: levels } }
}

/** "Cleric 5, Fighter 2". */
export function classesOf({ turning, otherClasses }: CharacterSheet): string {
  const turningClasses = Object.entries(turning.classes).map(([name, levels]) => ({
    name: capitalised(name),
    levels,
  }))
  return [...turningClasses, ...otherClasses]
    .filter(({ levels }) => levels > 0)
    .map(({ name, levels }) => `${name} ${levels}`)
    .join(', ')
}

/** All of a character's class levels: 0 for one who has only a name. */
export function classLevelsOf({ turning, otherClasses }: CharacterSheet): number {
  const levels = [...Object.values(turning.classes), ...otherClasses.map((each) => each.levels)]
  return levels.reduce((sum, each) => sum + each)
}

export function characterLevelOf(character: CharacterSheet): number {
  return Math.max(1, classLevelsOf(character))
}

/** A character has one for each level. Null for one whose classes were never entered. */
export function hitDiceOfBearer({
  monster,
  character,
}: Pick<Bearer, 'monster' | 'character'>): number | null {
  return monster?.hitDice ?? ((character && classLevelsOf(character)) || null)
}
