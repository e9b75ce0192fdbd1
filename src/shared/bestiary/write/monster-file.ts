import type { Monster } from '../../model/monster'
import { MODEL_VERSION } from '../../model/version'
import { writeDefences, writePassedBy } from '../notation/defences'
import { parseTraits } from '../notation/traits'

export const MONSTER_FILE = { format: 'lychgate-monsters', version: MODEL_VERSION } as const

/** Programs written for format 1 look for one damage reduction, and for the other defences among the qualities. */
function withReleasedFields(monster: Monster): object {
  const [first, ...reductions] = monster.defences.reductions
  return {
    ...monster,
    qualities: [
      ...writeDefences({ ...monster.defences, reductions }).flatMap(parseTraits),
      ...monster.qualities,
    ],
    damageReduction: first ? { amount: first.amount, material: writePassedBy(first.passedBy) } : null,
  }
}

/** Every field of every monster, so that an import gives them back whole. */
export function writeMonsterFile(monsters: readonly Monster[]): string {
  return `${JSON.stringify({ ...MONSTER_FILE, monsters: monsters.map(withReleasedFields) }, null, 2)}\n`
}
