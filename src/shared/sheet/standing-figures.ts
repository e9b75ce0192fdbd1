import type { Bearer } from '../combat/bonuses'
import type { Being } from '../combat/creatures'
import { attackFigure, bearerOf, figure, type Selector } from '../combat/figure'
import { formatDice, parseDice } from '../dice/dice'
import type { Attack, Monster } from '../model/monster'
import { listedBriefly, signed } from '../text/format'
import type { Fact } from './stat-block'
import { groupsOf } from './subjects'

// The site lasts as long as the sheet, so it is counted in. A condition may end, so it is given beside the figures.

const CHANGEABLE = {
  attack: 'attacks',
  damage: 'damage',
  fort: 'Fort',
  ref: 'Ref',
  will: 'Will',
  speed: 'ft of speed',
}

export function onSite(monster: Monster, owners: readonly Being[]): Bearer {
  return { ...bearerOf(monster), site: owners[0]?.site ?? [] }
}

export function standingRoutines(bearer: Bearer, routines: readonly Attack[][]): Attack[][] {
  const standing = (attack: Attack): Attack => {
    const dice = parseDice(attack.damage)
    const damage = dice && attackFigure(bearer, 'damage', attack, dice.bonus)
    return {
      ...attack,
      bonuses: attack.bonuses.map((bonus) => attackFigure(bearer, 'attack', attack, bonus).value),
      damage: damage?.change ? formatDice({ ...dice!, bonus: damage.value }) : attack.damage,
    }
  }
  return routines.map((routine) => routine.map(standing))
}

/** What conditions now add to the printed figures, for those who share a stat block. AC is in the roster. */
export function conditionChanges(printed: Bearer, owners: readonly Being[]): Fact[] {
  const wordChanges = (owner: Being): string =>
    Object.entries(CHANGEABLE)
      .flatMap(([selector, label]) => {
        const change =
          figure(owner, selector as Selector).change - figure(printed, selector as Selector).change
        return change === 0 ? [] : `${signed(change)}\u00a0${label}`
      })
      .join(', ')
  return groupsOf(owners, wordChanges).flatMap((group) => {
    const text = wordChanges(group[0])
    return text ? { label: `${listedBriefly(group.map(({ label }) => label))}, for now:`, text } : []
  })
}
