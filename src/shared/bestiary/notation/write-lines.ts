import type { Attack, Monster, Trait } from '../../model/monster'
import { capitalised } from '../../text/format'
import { writeDefences } from './defences'

// Apart from their parsers, which need the schemas, so that showing a stat block does not load zod.

export function writeAttacks(routines: readonly (readonly Attack[])[]): string {
  return routines.map((routine) => routine.map(writeAttack).join(' and ')).join(' or ')
}

function writeAttack(attack: Attack): string {
  const bonuses = attack.bonuses.map((bonus) => (bonus < 0 ? bonus : `+${bonus}`)).join('/')
  const effect = (attack.damage + afterDamage(attack)).trim()
  return [attackTitle(attack), bonuses && `${bonuses} ${attack.range}`, effect && `(${effect})`]
    .filter(Boolean)
    .join(' ')
}

/** "2 claws". */
export function attackTitle({ count, name }: Attack): string {
  return count > 1 ? `${count} ${name}` : name
}

/** "/19-20 plus poison". */
export function afterDamage({ critical, rider }: Attack): string {
  return (critical && `/${critical}`) + (rider === '' || /^[,;]/.test(rider) ? rider : ` ${rider}`)
}

export function writeTraits(traits: readonly Trait[]): string {
  return traits.map(writeTrait).join(', ')
}

function writeTrait(trait: Trait): string {
  const aside = [writeSave(trait), trait.note].filter(Boolean).join('; ')
  return aside ? `${trait.name} (${aside})` : trait.name
}

/** "Fort DC 12", or as much of it as is known. */
export function writeSave({ save, dc }: Trait): string {
  return [save && capitalised(save), dc !== null && `DC ${dc}`].filter(Boolean).join(' ')
}

export function writeQualities(monster: Monster): string {
  const { defences, qualities, turnResistance, turnImmune } = monster
  return [
    ...writeDefences(defences),
    writeTraits(qualities),
    turnResistance !== 0 && `${turnResistance > 0 ? '+' : ''}${turnResistance} turn resistance`,
    turnImmune && 'immune to turning',
  ]
    .filter(Boolean)
    .join(', ')
}
