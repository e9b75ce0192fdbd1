import type { Rulings } from '../../model/rules'
import { capitalised } from '../../text/format'
import { creatureOf } from '../attempt'
import { SYMBOL_TOUCH_DICE } from '../effects'
import { unholy } from '../rule-sets/unholy'
import { optionOf } from '../rulings'
import { DC, spending, turned, whoIsReached, whoTurns } from './common'
import { ours, section, type Section } from './types'

const LEVEL = 10
const BANDS = { '4 or more below the level': LEVEL - 4, 'In between': LEVEL, '4 or more above': LEVEL + 4 }
const ROLLS = [10, 20].flatMap((d20) => [0, 100].map((check) => ({ d20, check })))

/** Asks the rule itself, so the table cannot drift from it. */
function outcomeRows(rulings: Rulings): string[][] {
  return Object.entries(BANDS).map(([band, hitDice]) => {
    const creature = creatureOf({ id: band, hitDice })
    const verdicts = ROLLS.map((roll) =>
      unholy.modes[0].decide(creature, { ...roll, rulings, level: LEVEL, charisma: 0, greater: false }),
    )
    return [band, ...verdicts.map(({ outcome }) => capitalised(outcome))]
  })
}

export function unholyText(rulings: Rulings): Section[] {
  const table = {
    caption: 'What the check does',
    header: ['Weight', 'DC missed', 'DC met', 'Natural 20, DC missed', 'Natural 20, DC met'],
    rows: outcomeRows(rulings),
  }
  return [
    whoTurns(
      unholy,
      'Each day brings 3 + Charisma uses.',
      ours('Each Extra Turning adds 4. Those who channel negative energy turn as everyone else does.'),
    ),
    whoIsReached(
      'Whatever the turner’s faith holds unholy (undead, demons and devils, unless the Party screen says otherwise)',
      rulings,
    ),
    {
      table,
      ...section(
        'The attempt',
        'Roll the check, d20 + turning level + Charisma.',
        DC,
        `${optionOf('resistanceAddsHitDice', rulings).meaning} The table gives its outcome.`,
        'The budget is three times the turning level, in Hit Dice, with no dice rolled.',
        spending(rulings),
        optionOf('criticalOverflow', rulings).meaning,
        `A demon, a devil or a cleric escapes with a Will save. ${optionOf('saveDc', rulings).meaning}`,
        ours('What was paid for one that saves stays spent. Fright costs nothing, and outlasts the budget.'),
      ),
    },
    section(
      'What follows',
      turned('flee'),
      'The frightened stay and fight, but for the rest of the encounter they keep clear of that holy symbol, and attack its bearer only if nothing else would stop its touch.',
      `The symbol’s touch deals ${SYMBOL_TOUCH_DICE} damage to one that it has frightened, and none to any other.`,
    ),
  ]
}
