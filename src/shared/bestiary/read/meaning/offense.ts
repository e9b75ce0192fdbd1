import type { Attack } from '../../../model/monster'
import { parseAttacks } from '../../notation/attacks'
import { splitOutsideBrackets } from '../../notation/scan'
import type { Fields } from '../account'
import type { Draft } from '../reading'
import { remembered } from './remembered'

/** A module's "+6 melee (1d6+5, 2 claws)", which names the weapon last. */
const WEAPON_LAST =
  /(^|\b(?:and|or) |[,;] )((?:[+-]\d{1,3}\/){0,9}[+-]\d{1,3} (?:melee|ranged)(?: touch)?) ?\(([^()]{1,120}), ([^(),]{1,80})\)/gi

/** Notes such as "slam +2 1d4+1". */
const UNBRACKETED = /(?<=[+-]\d{1,2}(?: melee| ranged)?),? (\d{1,2}d\d{1,2}(?: ?[+-] ?\d{1,3})?)/g

/** The later books' "2 claws +5 each". */
const EACH = /(?<=\d) each(?= ?\()/g

/** PCGen's paragraph has its weapons after the Armor Class, with no label: "Mace +9/+4 0 ft./B (1d8+4 20/x2 …)". */
const UNLABELLED =
  /(?<=\), |\) or )\*?(.{1,60}?) ([+-]\d[\d/+-]*) (?:(\d+) ?(?:ft\.|')\/)?[A-Z/]+ \((\S+) ([\d-]+\/x\d)/g

function unlabelledIn(line = ''): string {
  const worded = [...line.matchAll(UNLABELLED)].map(([, name, bonuses, feet, damage, critical = '']) => {
    const threat = `/${critical}`.replace(/^\/20|\/x2$/g, '')
    return `${name} ${bonuses} ${Number(feet) > 10 ? 'ranged' : 'melee'} (${damage}${threat})`
  })
  return worded.join(' or ')
}

function routinesOf(line: string, range: Attack['range']): Attack[][] {
  const standard = line.includes('(')
    ? line.replace(EACH, '').replace(WEAPON_LAST, '$1$4 $2 ($3)')
    : line.replace(UNBRACKETED, ' ($1)')
  return parseAttacks(standard, range)
}

const asMelee = remembered((line) => routinesOf(line, 'melee'))
const asRanged = remembered((line) => routinesOf(line, 'ranged'))

/** Older blocks give damage a line of its own: "Bite 1d6+1 and paralysis; claw 1d3". */
function withDamage(routines: Attack[][], line: string): Attack[][] {
  const entries = splitOutsideBrackets(line, /[,;](?: or| and)?| (?:or|and) (?=\D{1,30}\d+d\d)/gi)
  const only = routines.flat().length === 1
  return routines.map((routine) =>
    routine.map((attack) => {
      const weapon = attack.name.toLowerCase().replace(/s$/, '')
      const entry = only ? entries[0] : entries.find((text) => text.toLowerCase().includes(weapon))
      const effect = /(?<![+\d])\d.*/.exec(entry ?? '')?.[0]
      const read = effect && !attack.damage ? parseAttacks(`it +0 (${effect})`)[0]?.[0] : null
      return read ? { ...attack, damage: read.damage, critical: read.critical, rider: read.rider } : attack
    }),
  )
}

export function readOffense(fields: Fields): Pick<Draft, 'attack' | 'fullAttack'> {
  const damage = fields.damage?.[0]
  const line = fields.attack?.[0] ?? unlabelledIn(fields.ac?.[0])
  // PCGen lists each weapon that could be chosen: "Mace +5; Sling +3".
  const attack = asMelee(damage ? line.replace(/(?<=\d); (?!or |and )/g, ' or ') : line)
  const fullAttack = [
    ...asMelee(fields.fullAttack?.[0] ?? ''),
    ...(fields.melee ?? []).flatMap(asMelee),
    ...(fields.ranged ?? []).flatMap(asRanged),
  ]
  return damage
    ? { attack: withDamage(attack, damage), fullAttack: withDamage(fullAttack, damage) }
    : { attack, fullAttack }
}
