import type { Rulings } from '../../model/rules'
import { capitalised, listed } from '../../text/format'
import { APPROACH_FEET } from '../effects'
import { TERMS } from '../formula/terms'
import { wordFormula } from '../formula/wording'
import type { BandRule, ConsequenceRule, ModeRule, TestRule } from '../rule-set'
import type { RuleTable } from './types'

const SHARES = new Map([
  [1 / 2, 'half the'],
  [1, 'the'],
  [2, 'double the'],
])

function wordTest({ term, is, value, shape }: TestRule, rulings: Rulings): string {
  const relation = shape?.kind === 'double' && rulings.destroyAt === 'more-than-double' ? 'below' : is
  const bound = wordFormula(value)
  if (term === 'die' && is === 'exactly') return `the die is a natural ${bound}`
  if (term === 'margin' && is === 'at least' && /^[1-9]\d*$/.test(bound))
    return `the check beats the DC by ${bound} or more`
  return `${TERMS[term].phrase} ${term === 'hitDice' || term === 'hp' ? 'are' : 'is'} ${relation} ${bound}`
}

/** Empty for a band that fits every creature. */
function wordWhen({ gate, tests, kinds }: BandRule, mode: ModeRule, rulings: Rulings): string {
  const implied = gate === 'passed' && tests.some(({ term, is }) => term === 'margin' && is === 'at least')
  const check =
    mode.gate && gate !== 'either' && !implied && `the check ${gate === 'passed' ? 'succeeds' : 'fails'}`
  const all = [
    check,
    kinds && `it is ${listed(kinds, 'or')}`,
    ...tests.map((test) => wordTest(test, rulings)),
  ]
  return listed(all.filter((each): each is string => Boolean(each)))
}

/** "for 10 rounds", "for the encounter". `rounds` words a formula. */
export function wordLasting({ lasts }: ConsequenceRule, rounds: typeof wordFormula = wordFormula): string {
  if (lasts === null) return ''
  if (typeof lasts === 'string') return lasts === 'encounter' ? 'for the encounter' : 'until released'
  const words = rounds(lasts)
  return /^[\dd +−]+$/.test(words)
    ? `for ${words} round${words === '1' ? '' : 's'}`
    : `for as many rounds as ${words}`
}

/** The ways in which it can end sooner, a sentence each. */
export function wordEscapes({ approachEnds, savesAgain }: ConsequenceRule): string[] {
  return [
    approachEnds ? `It ends if the turner approaches to within ${APPROACH_FEET} ft.` : '',
    savesAgain
      ? `${savesAgain === 'all' ? 'It' : 'One with Intelligence'} saves again each round to end it.`
      : '',
  ].filter(Boolean)
}

function wordConsequence(consequence: ConsequenceRule): string {
  const head = `${[consequence.outcome, wordLasting(consequence)].filter(Boolean).join(' ')}.`
  return [head, ...wordEscapes(consequence)].join(' ')
}

function wordThen(band: BandRule, { amount }: ModeRule): string {
  const { outcome, times, plus, saved, failedBadly } = band
  const whole = times === 1 && !plus && (outcome === 'damaged' || outcome === 'healed')
  const shares =
    amount &&
    amount.as !== 'budget' &&
    (times > 0 || plus) &&
    !whole &&
    !['destroyed', 'unaffected'].includes(outcome)
  const share = [
    times > 0 && `${SHARES.get(times) ?? `${times} × the`} ${amount?.as}`,
    plus && wordFormula(plus),
  ]
  return [
    wordConsequence(band),
    shares && `It takes ${share.filter(Boolean).join(' + ')}${times > 0 ? '' : ` in ${amount.as}`}.`,
    failedBadly && `If it fails its save by ${failedBadly.by} or more: ${wordConsequence(failedBadly)}`,
    saved && `If it saves: ${wordConsequence(saved)}`,
  ]
    .filter(Boolean)
    .join(' ')
}

/** A sentence for a lone band, and a table for several. */
export function wordBands(mode: ModeRule, rulings: Rulings): { point?: string; table?: RuleTable } {
  const { bands, save } = mode
  const costs = bands.map(({ cost, outcome }) => (cost && outcome !== 'unaffected' ? wordFormula(cost) : ''))
  const priced = costs.some((cost) => cost !== '' && cost !== TERMS.weight.phrase)
  const [only] = bands
  if (only && bands.length === 1 && !priced) {
    const when = wordWhen(only, mode, rulings)
    const who = save?.success === 'negates' ? 'creature that does not save' : 'creature'
    return { point: `${when ? `If ${when}, a` : 'Each'} ${who} is ${wordThen(only, mode)}` }
  }
  const rows = bands.map((band, index) => [
    capitalised(wordWhen(band, mode, rulings)) || (index > 0 ? 'Any other' : 'Always'),
    capitalised(wordThen(band, mode)),
    ...(priced ? [costs[index] === '0' ? 'Free' : capitalised(costs[index]!)] : []),
  ])
  return {
    table: {
      caption: 'The first line that fits a creature decides',
      header: ['If', 'It is', ...(priced ? ['Cost'] : [])],
      rows,
    },
  }
}
