import { wordParts, type Total } from '../combat/totals'
import { fraction, listed, signed } from '../text/format'
import type { Reason, Weight } from './reasons'
import type { AttemptResult, CreatureResult } from './result'

/** With a true minus sign. */
function number(value: number): string {
  return value < 0 ? signed(value) : fraction(value)
}

function weighs({ value, hitDice, resistance, bolstered }: Weight): string {
  if (bolstered) return `Bolstered to ${number(value)} HD`
  return `${fraction(hitDice)} HD${resistance ? ` + ${resistance} turn resistance` : ''}`
}

export function wordReason(reason: Reason): string {
  switch (reason.kind) {
    case 'wrong-kind':
      return reason.targets.length ? `Not ${listed(reason.targets, 'or')}.` : 'The turner targets no kind.'
    case 'immune':
      return 'Immune to turning.'
    case 'divine':
      return 'Deities and their avatars cannot be turned.'
    case 'cover':
      return 'Behind total cover.'
    case 'concealed':
      return 'Totally concealed.'
    case 'not-turned':
      return 'Not turned, so there is nothing to dispel.'
    case 'out-of-range':
      return `${reason.distance} ft away, beyond the range of ${reason.range} ft.`
    case 'already':
      return `Already ${reason.effect}, so skipped.`
    case 'too-heavy':
      return `${weighs(reason.weight)}: too heavy for a reach of ${number(reason.limit)}.`
    case 'in-reach':
      return `${weighs(reason.weight)}: within the reach of ${reason.limit}.`
    case 'bolstered':
      return `${weighs(reason.weight)}: now counts as ${reason.limit} HD against turning.`
    case 'strong-enough':
      return `${weighs(reason.weight)}: a bolstering to ${number(reason.limit)} adds nothing.`
    case 'dc': {
      const resistance = reason.resistance ? ` + ${reason.resistance} turn resistance` : ''
      return `${number(reason.check)} ${reason.met ? 'meets' : 'misses'} DC ${reason.dc} (10 + ${reason.hitDice} HD${resistance}).`
    }
    case 'dispel':
      if (reason.turningCheck === null) return 'No check is recorded for its turning, so any will do.'
      return `${number(reason.check)} ${reason.met ? 'matches' : 'falls short of'} the check of ${number(reason.turningCheck)} that turned it.`
    case 'outclassed':
      return `Level ${reason.level} is ${reason.strictly ? 'more than' : 'at least'} twice its weight.`
    case 'far-below':
      return `${weighs(reason.weight)} is ${reason.gap} or more below level ${reason.level}.`
    case 'far-above':
      return `${weighs(reason.weight)} is ${reason.gap} or more above level ${reason.level}: too mighty to turn.`
    case 'greater':
      return 'Greater turning.'
    case 'natural-20':
      return 'A natural 20.'
    case 'unpaid':
      return `Needs ${fraction(reason.cost)} HD, with ${reason.left ? `only ${fraction(reason.left)}` : 'none'} left.`
    case 'budget-lost':
      return 'The budget ran out before its turn came.'
    case 'overflow':
      return 'A natural 20 turns it all the same.'
    case 'command-full':
      return `No room to command it: ${fraction(reason.commanded)} of ${reason.limit} HD are taken.`
    case 'hit-points':
      return `Takes ${reason.damage} damage${reason.hp === null ? '' : ` against ${number(reason.hp)} hp`}.`
    case 'save': {
      const natural = reason.face === 1 || reason.face === 20
      const rolled = natural ? `a natural ${reason.face}` : number(reason.total)
      return `${reason.saved ? 'Makes' : 'Fails'} its Will save: ${rolled} against DC ${number(reason.dc)}.`
    }
  }
}

/** Why a creature fared as it did, in a sentence or two. */
export function explain({ reasons }: Pick<CreatureResult, 'reasons'>): string {
  return reasons.map(wordReason).join(' ')
}

export interface WorkingLine {
  /** "Check". */
  label: string
  total: Total
  /** "13", "14 HD". */
  result: string
  /** What follows from it, such as "reaches 8 HD (level 7 + 1)". */
  note: string | null
  /** The whole line. */
  text: string
}

function line(label: string, total: Total, unit: string = '', note: string | null = null): WorkingLine {
  const result = `${number(total.value)}${unit}`
  const sum = total.parts.length ? ` = ${wordParts(total.parts)}` : ''
  return { label, total, result, note, text: `${label} ${result}${sum}${note ? `; ${note}` : ''}` }
}

/** The totals of an attempt with their parts, a line each. */
export function workingOf({ level, check, reach, damage, budget }: AttemptResult): WorkingLine[] {
  const step = (reach ?? 0) - level.value
  const from = `level ${level.value} ${step < 0 ? '−' : '+'} ${Math.abs(step)}`
  const lines = [
    line('Turning level', level),
    line('Check', check, '', reach === null ? null : `reaches ${number(reach)} HD (${from})`),
  ]
  if (damage && budget)
    lines.push(line('Budget', damage, ' HD', `${fraction(budget.spent)} of ${budget.total} spent`))
  else if (damage) lines.push(line('Damage', damage, ' hp'))
  return lines
}
