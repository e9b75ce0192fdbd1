import type { Rulings } from '../../model/rules'
import { signed } from '../../text/format'
import { reachOfCheck, standard } from '../rule-sets/standard'
import { optionOf } from '../rulings'
import { spending, turned, whoIsReached, whoTurns } from './common'
import { ours, section, type Section } from './types'

/** Read off the rule itself, so the table cannot drift from it. */
function reachRows(): string[][] {
  const checks = Array.from({ length: 41 }, (_, index) => index - 10)
  return [...new Set(checks.map(reachOfCheck))].map((step) => {
    const band = checks.filter((check) => reachOfCheck(check) === step)
    const [low, high] = [band[0], band.at(-1)]
    const span =
      low === checks[0] ? `${high} or less` : high === checks.at(-1) ? `${low} or more` : `${low} to ${high}`
    return [span, step === 0 ? 'Turning level' : `Turning level ${signed(step)}`]
  })
}

export function standardText(rulings: Rulings): Section[] {
  const table = {
    caption: 'What the check reaches',
    header: ['Check', 'Heaviest creature affected'],
    rows: reachRows(),
  }
  return [
    whoTurns(
      standard,
      'Each day brings 3 + Charisma uses, never fewer than 1, and 4 more for each Extra Turning.',
    ),
    whoIsReached('Undead', rulings),
    {
      table,
      ...section(
        'The attempt',
        'A creature’s weight is its Hit Dice plus its turn resistance.',
        'Roll the check, d20 + Charisma. The table gives the heaviest creature that it affects. A natural 1 or 20 is a number like any other.',
        'Roll the budget, 2d6 + turning level + Charisma, in Hit Dice.',
        spending(rulings),
      ),
    },
    section(
      'What follows',
      turned('flee'),
      `A weak enough creature is destroyed instead. ${optionOf('destroyAt', rulings).meaning}`,
      'Greater turning, the Sun domain’s once a day, spends a use and destroys every undead that is paid for.',
    ),
    section(
      'Negative energy',
      'A rebuke is rolled as a turning is. Those it would turn cower for 10 rounds, and those it would destroy are commanded until released.',
      ours('The commanded may total the turning level in plain Hit Dice. One that does not fit is rebuked.'),
      ours(
        'Dispelling frees those turned by a check no higher than this one, however heavy, as far as the budget pays.',
      ),
      ours(
        'Bolstering rolls the check alone. For 10 rounds, each creature in range weighs as much as the table gives, unless it weighs more already.',
      ),
    ),
  ]
}
