import { ruleOf } from '../combat/conditions'
import type { Rules } from '../model/rule-set'
import type { Outcome } from '../model/rules'
import { capitalised, fraction, listed } from '../text/format'
import { afflictionOf } from '../turners/outcome-conditions'
import { consequenceOf, dutyUnder, lingers, ruleSetOf, SYMBOL_TOUCH_DICE, wordRoll } from '../turning'
import { wordEscapes, wordLasting } from '../turning/text/bands'
import type { Bolstering } from './card-bolstering'
import { soleSaveDc, wordNeeded, wordSliding } from './card-grid'
import { plainRowOf, type CardRow } from './card-rows'
import { affectingLines, type CardTable, type Play } from './card-table'
import type { Fact } from './stat-block'

/** A sum stays on one line. */
export function unbroken(text: string): string {
  return text.replace(/ ([+−]) /g, '\u00a0$1\u00a0')
}

/** "budget 2d6 + 9", "4d6 damage". */
export function wordAmountAs({ as, text }: Pick<NonNullable<Play['amount']>, 'as' | 'text'>): string {
  return unbroken(as === 'budget' ? `budget ${text}` : `${text} ${as}`)
}

/** The lines under a table: what each mode rolls, and what is peculiar to it. */
export function linesUnder(table: CardTable): Fact[][] {
  const { plays, rows, bolstered, immune } = table
  const [lead] = plays
  const modes = plays.map((play, index) => ({
    label: play.label.replaceAll(' ', '\u00a0'),
    text: wordPlay(play, lead, plays[index - 1]),
  }))
  const lines: Fact[] = []
  const commands = plays.flatMap(({ command }) => command ?? [])
  if (commands[0]) {
    const { limit, held, noRoom } = commands[0]
    const taken = held > 0 ? `, of which ${fraction(held)} are taken` : ''
    const rest = noRoom === 'unaffected' ? 'is passed over' : `is ${noRoom} instead`
    lines.push({ label: 'Command limit', text: `${limit} HD in all${taken}. One that does not fit ${rest}.` })
  }
  const dc = soleSaveDc(table)
  if (lead.save && dc && (lead.save.success === 'later' || rows.some(({ save }) => save !== null))) {
    const check = dc.perFace === 1 && dc.base === lead.checkBonus ? 'is the check, ' : ''
    lines.push({
      label: `${capitalised(lead.save.kind)} save`,
      text: `DC ${check}${unbroken(wordSliding(dc))}.`,
    })
  }
  const misty = [...new Set(rows.filter(({ turnsToMist }) => turnsToMist).map(({ kind }) => kind))]
  if (misty.length > 0 && plays.some(({ amount }) => amount?.as === 'damage'))
    lines.push({ label: 'Mist at 0 hp', text: `${listed(misty)}.` })
  if (bolstered.length > 0) lines.push({ label: 'If bolstered', text: wordBolstered(bolstered) })
  if (immune.length > 0) lines.push({ label: 'Immune', text: `${listed(immune)}.` })
  return [modes, ...lines.map((line) => [line])]
}

function wordPlay(play: Play, lead: Play, previous: Play | undefined): string {
  const { amount, instead, dispels, excludes, checkBonus, save } = play
  const rolled = amount ? wordAmountAs(amount) : ''
  const check = checkBonus === null ? '' : unbroken(wordRoll('d20', checkBonus))
  const sameRoll = play !== lead && rolled === (lead.amount ? wordAmountAs(lead.amount) : '')
  const points = amount !== null && amount.as !== 'budget'
  const times = instead && points && instead.times !== 1 ? ` × ${instead.times}` : ''
  const unsaved = lead.save && play !== lead && (!save || save.success === 'later')
  const multiplies = times && previous?.amount && rolled === wordAmountAs(previous.amount)
  if (multiplies && previous.mode === play.mode && instead?.outcome === 'damaged')
    return `${amount?.as}${times}.`
  const budgeted = lead.amount?.as === 'budget'
  const clauses = [
    points
      ? `${sameRoll && times ? amount.as : rolled}${times} to each${budgeted ? ', with no budget' : ''}`
      : !sameRoll && (rolled || (lead.amount && `no ${lead.amount.as}`)),
    play === lead && !dispels && check && `check ${check}`,
    play === lead && !check && !points && 'no check',
    save?.success === 'half' && 'half on a save',
    play !== lead && save?.success === 'negates' && lead.save?.success !== 'negates' && 'a save negates',
    unsaved && 'no save',
    amount?.as === 'damage' && play.destroys && '0 hp destroys',
    instead && !dispels && !['damaged', 'healed'].includes(instead.outcome) && `${instead.outcome} instead`,
  ]
  const matched = `Only the turned count, whatever their d20: one is ${instead?.outcome ?? 'affected'} if ${check} is at least the check that turned it.`
  const sentences = [
    clauses.filter(Boolean).join('; ').replace(/.$/, '$&.'),
    dispels && matched,
    excludes && `Leave out the ${excludes}.`,
  ]
  return sentences.filter(Boolean).join(' ')
}

function wordBolstered(rows: CardRow[]): string {
  const plain = rows.map((row) => ({ ...plainRowOf(row)!, weight: row.cost }))
  const last = plain.findLastIndex(({ needed }) => needed !== null)
  const each = plain
    .slice(0, last + 1)
    .map(({ weight, needed, hit }) =>
      needed === null ? `${weight} HD, never` : `${weight} HD needs ${wordNeeded(needed)}, ${hit.outcome}`,
    )
  const beyond = plain[last + 1]
  return `its new HD are its cost; ${[...each, ...(beyond ? [`${beyond.weight} HD or more, never`] : [])].join('; ')}.`
}

export function wordBolstering({ label, steps, creatures }: Bolstering): Fact {
  const scale = steps.map(({ face, weight }) => `${face}+ gives ${weight}`).join(', ')
  const own = creatures.map(({ name, weight }) => `${name} ${fraction(weight)}`).join('; ')
  return {
    label,
    text: `no budget, and nobody is skipped. On the d20, ${scale}. Each counts as that many HD, if that is more than it has: ${own}.`,
  }
}

/** Every outcome that a table can give. */
export function outcomesOfTable(table: CardTable): Outcome[] {
  const lines = affectingLines(table).flatMap((line) => [line, line.failedBadly, line.saved])
  const plays = table.plays.flatMap(({ instead, overflow, command }) => [
    instead?.outcome,
    overflow,
    command?.noRoom,
  ])
  return [...lines.map((each) => each?.outcome), ...plays].filter((outcome) => typeof outcome === 'string')
}

/** What each of these outcomes means for the creature, and for how long. */
export function wordEffects(rules: Rules, outcomes: Iterable<Outcome>): Fact[] {
  const consequences = ruleSetOf(rules).modes.flatMap((mode) => mode.consequences)
  return [...new Set(outcomes)].filter(lingers).map((outcome) => {
    const first = consequenceOf({ consequences }, outcome)
    const spans = new Set(
      [first, ...consequences.filter((each) => each.outcome === outcome)].map((each) => wordLasting(each)),
    )
    const sentences = [
      `${[...spans].join(' or ')}.`,
      dutyUnder(rules, outcome) ?? ruleOf(afflictionOf(outcome)).help,
      ...wordEscapes(first),
      outcome === 'frightened' && `The touch deals ${SYMBOL_TOUCH_DICE}.`,
    ]
    return { label: capitalised(outcome), text: sentences.filter(Boolean).join(' ') }
  })
}
