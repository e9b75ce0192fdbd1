import type { Formula } from './formula'
import type { Addend, Expression } from './parse'
import { TERMS, type Term } from './terms'

const NAMES: Partial<Record<Term, string>> = { level: 'level', charisma: 'Charisma' }

function isSum(expression: Expression): boolean {
  return typeof expression === 'object' && expression.operation === '+'
}

function wordExpression(expression: Expression): string {
  if (typeof expression === 'number') return String(expression)
  if (typeof expression === 'string') return NAMES[expression] ?? TERMS[expression].phrase
  const { operation, of } = expression
  const words = of.map(wordExpression)
  const [first, second] = of.map((each, index) => (isSum(each) ? `(${words[index]})` : words[index]!))
  switch (operation) {
    case '+':
      return words.join(' + ').replaceAll('+ −', '− ')
    case '-':
      return `−${first}`
    case '*':
      return of[0] === 1 ? second! : `${first} × ${second}`
    case '/':
      if (of[1] === 1) return first!
      if (of[1] === 2 && typeof of[0] === 'string')
        return of[0] === 'level' ? 'half the level' : `half ${first}`
      return `${first} / ${typeof of[1] === 'object' && !isSum(of[1]) ? `(${second})` : second}`
    case 'floor':
    case 'ceil':
      return /^\w+$/.test(words[0]!)
        ? words[0]!
        : `(${words[0]}, rounded ${operation === 'ceil' ? 'up' : 'down'})`
    case 'min':
    case 'max':
      return `(the ${operation === 'min' ? 'lower' : 'higher'} of ${words.join(' and ')})`
  }
}

function wordAddend({ value, sides }: Addend): string {
  const words = wordExpression(value)
  if (sides === null) return isSum(value) ? `(${words})` : words
  if (typeof value === 'number') return `${words}d${sides}`
  if (words === NAMES.level) return `1d${sides} a level`
  return `${/^\([^()]*\)$/.test(words) ? words : `(${words})`} d${sides}`
}

/** "10 + half the level + Charisma". A wrong formula is a question mark. */
export function wordFormula({ addends }: Formula): string {
  const words = addends.map((addend) => `${addend.sign < 0 ? '−' : '+'} ${wordAddend(addend)}`)
  return words.join(' ').replace(/^\+ /, '').replace(/^− /, '−') || '?'
}
