import type { Rulings } from '../../model/rules'
import { streamlined } from '../rule-sets/streamlined'
import { optionOf } from '../rulings'
import { DC, spending, turned, whoIsReached, whoTurns } from './common'
import { ours, section, type Section } from './types'

export function streamlinedText(rulings: Rulings): Section[] {
  const table = {
    caption: 'The modes',
    header: ['Mode', 'The damage is', 'Effect'],
    rows: streamlined.modes.map(({ label, damage, help }) => [
      label,
      damage?.kind === 'budget' ? 'A budget of Hit Dice' : 'Hit points',
      help,
    ]),
  }
  return [
    whoTurns(
      streamlined,
      'Each encounter brings 1 use, or 2 with Extra Turning.',
      ours(
        'Each further Extra Turning adds 1. Those who channel negative energy use the same modes as everyone else.',
      ),
    ),
    whoIsReached('Undead', rulings),
    {
      table,
      ...section(
        'The attempt',
        'Choose the mode first. Then roll the check, d20 + turning level + Charisma. A natural 1 or 20 is a number like any other.',
        `${DC} Only those whose DC is met are affected.`,
        'Roll the damage: a d6 for every two turning levels, rounded up, + Charisma. The table says what it buys.',
        optionOf('resistanceAddsHitDice', rulings).meaning,
        spending(rulings),
      ),
    },
    section(
      'What follows',
      turned('leave the 60 ft around the turner and stay out'),
      'Greater turning, the Sun domain’s once a day, doubles the damage of a destroy against undead.',
      ours(
        'A destroy deals at least 1 hit point. Weakening and exposing last 10 rounds, and weakening is worth −2.',
      ),
    ),
  ]
}
