import type { Attack, Monster } from '../../model/monster'
import { capitalised, signed } from '../../text/format'

/** One roll of a routine: "2 claws +0" is two, and "sword +9/+4" is two. */
export interface Swing {
  attack: Attack
  /** Null where no roll is made: a swarm's. */
  bonus: number | null
  /** "Claw", for one of "2 claws". */
  name: string
}

/** Its alternatives for a full attack, or for a single one. Either line stands in for the other. */
export function routinesOf({ attack: single, fullAttack }: Monster, full: boolean): Attack[][] {
  if (full) return fullAttack.length > 0 ? fullAttack : single
  const once = (attack: Attack): Attack => {
    // Some stat blocks give the dice in the full attack alone.
    const twin =
      attack.damage || attack.rider ? null : fullAttack.flat().find(({ name }) => name === attack.name)
    return { ...(twin ?? attack), count: attack.count, bonuses: attack.bonuses.slice(0, 1) }
  }
  return single.length > 0
    ? single.map((routine) => routine.map(once))
    : fullAttack.map((routine) =>
        routine.slice(0, 1).map((attack) => ({ ...once(attack), count: 1, name: nameOfOne(attack) })),
      )
}

function nameOfOne({ name, count }: Attack): string {
  return count > 1 ? name.replace(/hooves$/i, 'hoof').replace(/(?<=ch|sh)es$|(?<!s)s$/i, '') : name
}

export function swingsOf(routine: readonly Attack[]): Swing[] {
  return routine.flatMap((attack) => {
    const name = capitalised(nameOfOne(attack))
    const bonuses = attack.bonuses.length > 0 ? attack.bonuses : [null]
    return bonuses.flatMap((bonus) => Array.from({ length: attack.count }, () => ({ attack, bonus, name })))
  })
}

/** "Bite +2, 2 claws +0". */
export function wordRoutine(routine: readonly Attack[]): string {
  const words = routine.map(({ count, name, bonuses }) =>
    [count > 1 && count, name, bonuses.map(signed).join('/')].filter(Boolean).join(' '),
  )
  return capitalised(words.join(', '))
}
