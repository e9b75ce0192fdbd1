import type { Outcome, RulesId } from '../model/rules'
import { capitalised, counted, fraction, listed, signed } from '../text/format'
import { APPROACH_FEET, effectOf, SYMBOL_TOUCH_DICE } from '../turning'
import type { Bolstering } from './card-bolstering'
import type { CardRow } from './card-rows'
import type { CardTable, Play } from './card-table'
import type { Fact } from './stat-block'

export interface Column {
  heading: string
  cells: string[]
}

export function wordNeeded(needed: number | null): string {
  return needed === null ? 'never' : needed === 1 ? 'any' : String(needed)
}

/** "2d6 + 9", "d20 − 1", or a plain number. */
export function wordRoll(dice: string, bonus: number): string {
  if (!dice) return String(bonus)
  return bonus === 0 ? dice : `${dice}\u00a0${bonus < 0 ? '−' : '+'}\u00a0${Math.abs(bonus)}`
}

export function wordAmount({ kind, dice, bonus, least }: Play['amount']): string {
  const roll = dice > 0 ? wordRoll(`${dice}d6`, bonus) : String(Math.max(least, bonus))
  const floor = dice > 0 && dice + bonus < least ? ` (at least ${least})` : ''
  return kind === 'budget' ? `budget ${roll}${floor}` : `${roll}${floor} damage`
}

/** A column that no row has a use for is left out. */
export function columnsOf({ rows, plays }: CardTable): Column[] {
  const commands = plays.some(({ command }) => command)
  const column = (heading: string, cell: (row: (typeof rows)[number]) => string | false | null): Column[] => {
    const cells = rows.map(cell)
    return cells.some(Boolean) ? [{ heading, cells: cells.map((text) => text || '–') }] : []
  }
  return [
    column('d20', ({ needed }) => wordNeeded(needed)),
    column('Result', ({ needed, result }) => needed !== null && result),
    column('Miss', ({ miss }) => miss),
    column('Nat. 20', ({ natural20 }) => natural20),
    column('Cost', ({ cost }) => (cost === 0 ? 'free' : fraction(cost))),
    column('HD', ({ hitDice }) => commands && fraction(hitDice)),
    column('Will', ({ will }) => will !== null && signed(will)),
    column('Tie', ({ tie }) => rows.length > 1 && String(tie)),
  ].flat()
}

/** The lines under a table: what each mode rolls, and what is peculiar to it. */
export function linesOf({ plays, rows, bolstered, immune }: CardTable): Fact[][] {
  const [lead] = plays
  const { saveDc, command, checkBonus } = lead
  const check = wordRoll('d20', checkBonus)
  const modes = plays.map((play) => ({
    label: play.label.replaceAll(' ', '\u00a0'),
    text: wordPlay(play, lead),
  }))
  const lines: Fact[] = []
  if (command) {
    const held = command.held > 0 ? `, of which ${fraction(command.held)} are taken` : ''
    const text = `${command.limit} HD in all${held}. One that does not fit is rebuked instead.`
    lines.push({ label: 'Command limit', text })
  }
  if (rows.some(({ will }) => will !== null)) {
    lines.push({
      label: 'Will save',
      text: saveDc === 'check' ? `DC is the check, ${check}.` : `DC ${saveDc}.`,
    })
  }
  if (bolstered.length > 0) lines.push({ label: 'If bolstered', text: wordBolstered(bolstered) })
  if (immune.length > 0) lines.push({ label: 'Immune', text: `${listed(immune)}.` })
  return [modes, ...lines.map((line) => [line])]
}

function wordPlay(play: Play, lead: Play): string {
  const { amount, multiplier, instead, matches, excludes, checkBonus } = play
  const rolled = wordAmount(amount)
  const check = wordRoll('d20', checkBonus)
  const always = excludes.length > 0 ? ` Leave out the ${listed(excludes)}.` : ''
  if (amount.kind === 'hit-points') {
    return multiplier > 1 ? `damage × ${multiplier}.` : `${rolled} to each, with no budget; 0 hp destroys.`
  }
  if (matches) {
    return `${rolled}. Only the ${matches} count, whatever their d20: one is ${instead} if ${check} is at least the check that ${matches} it.`
  }
  if (play === lead) return `${rolled}; check ${check}.${always}`
  const otherwise = rolled === wordAmount(lead.amount) ? '' : `${rolled}; `
  return `${otherwise}${instead ?? 'unaffected'} instead.${always}`
}

function wordBolstered(rows: CardRow[]): string {
  const reached = rows.filter(({ needed }) => needed !== null)
  const each = reached.map(({ cost, needed, result }) => `${cost} HD needs ${wordNeeded(needed)}, ${result}`)
  const beyond = rows[reached.length]
  return `its new HD are its cost; ${[...each, ...(beyond ? [`${beyond.cost} HD or more, never`] : [])].join('; ')}.`
}

export function wordBolstering({ label, steps, creatures }: Bolstering): Fact {
  const scale = steps.map(({ face, weight }) => `${face}+ gives ${weight}`).join(', ')
  const own = creatures.map(({ name, weight }) => `${name} ${fraction(weight)}`).join('; ')
  return {
    label,
    text: `no budget, and nobody is skipped. On the d20, ${scale}. Each counts as that many HD, if that is more than it has: ${own}.`,
  }
}

/** What each of these outcomes means for the creature, and for how long. */
export function wordEffects(rules: RulesId, outcomes: Iterable<Outcome>): Fact[] {
  return [...new Set(outcomes)].flatMap((outcome) => {
    const effect = effectOf(rules, outcome)
    if (!effect) return []
    const { lasts, duty, endsOnApproach } = effect
    const endless = lasts.kind === 'encounter' ? 'for the encounter' : 'until released'
    const span = lasts.kind === 'rounds' ? `for ${counted(lasts.rounds, 'round')}` : endless
    const approach = endsOnApproach ? ` Freed if the turner approaches to within ${APPROACH_FEET} ft.` : ''
    const touch = outcome === 'frightened' ? ` The touch deals ${SYMBOL_TOUCH_DICE}.` : ''
    return { label: capitalised(outcome), text: `${span}. ${duty}${approach}${touch}` }
  })
}
