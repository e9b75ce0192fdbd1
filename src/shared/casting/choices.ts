import type { Being } from '../combat/creatures'
import { capitalised } from '../text/format'
import { isUsedUp } from './allowances'
import { wordSaveOf } from './power-words'
import { isRecharging } from './prepare-cast'
import { powersOf, spellListsOf, type Castable } from './repertoire'

export interface OwnMagic {
  castableId: string
  label: string
  /** "3rd, 2 left". */
  note: string
}

/** A caster's powers and spells as a list to pick from. What it cannot use now comes last. */
export function ownMagicOf(caster: Being): OwnMagic[] {
  const { monster, vitals } = caster
  if (!monster) return []
  const entry = (castable: Castable, sort: string): OwnMagic & { ready: boolean } => {
    const { id, name, allowance } = castable
    const recharging = isRecharging(caster, castable)
    const left = allowance && `${allowance.most - allowance.spent || 'none'} left`
    return {
      castableId: id,
      label: capitalised(name),
      note: [sort, !castable.power && castable.note, recharging ? 'recharging' : left]
        .filter(Boolean)
        .join(', '),
      ready: !recharging && !isUsedUp(allowance),
    }
  }
  return [
    ...powersOf(monster, vitals).map((each) => entry(each, wordSaveOf(each.power!, each.dc))),
    ...spellListsOf(monster, caster).flatMap(({ rows }) =>
      rows.flatMap(({ label, spells }) =>
        spells.map((each) => entry(each, label === '0' ? 'level 0' : label.toLowerCase())),
      ),
    ),
  ].sort((a, b) => Number(b.ready) - Number(a.ready))
}
