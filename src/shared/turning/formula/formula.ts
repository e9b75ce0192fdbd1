import type { Part } from '../../combat/totals'
import type { Dice } from '../../dice/dice'
import { parseFormula, termsIn, type Addend, type Expression, type Operation, type Vocabulary } from './parse'
import { TERMS, type Scope, type Term } from './terms'

export interface Formula {
  text: string
  addends: readonly Addend[]
  terms: ReadonlySet<Term>
  /** Without its dice, and with fractions kept, for comparing and for costs. */
  exact(scope: Scope): number
  /** Without its dice, and with each thing that it adds rounded down. */
  whole(scope: Scope): number
  /** The same, with a name for each. */
  parts(scope: Scope): Part[]
  dice(scope: Scope): Dice['groups']
}

const LARGEST = 1e9
/** 7 / 3 × 3 must not round down to 6. */
const SLACK = 1e-9

const roundDown = (value: number): number => Math.floor(value + SLACK)

type Figure = (scope: Scope) => number

const OPERATIONS: Record<Operation, (a: Figure, b: Figure) => Figure> = {
  '+': (a, b) => (scope) => a(scope) + b(scope),
  '*': (a, b) => (scope) => a(scope) * b(scope),
  '/': (a, b) => (scope) => a(scope) / (b(scope) || Infinity),
  min: (a, b) => (scope) => Math.min(a(scope), b(scope)),
  max: (a, b) => (scope) => Math.max(a(scope), b(scope)),
  '-': (a) => (scope) => -a(scope),
  floor: (a) => (scope) => roundDown(a(scope)),
  ceil: (a) => (scope) => Math.ceil(a(scope) - SLACK),
}

function figureOf(expression: Expression): Figure {
  if (typeof expression === 'number') return () => expression
  if (typeof expression === 'string') return (scope) => scope[expression]
  const { operation, of } = expression
  const figures = of.map(figureOf)
  const combine = OPERATIONS[operation]
  return figures.length === 1 && !operation.startsWith('m')
    ? combine(figures[0]!, figures[0]!)
    : figures.reduce(combine)
}

function bounded(expression: Expression): Figure {
  const figure = figureOf(expression)
  return (scope) => Math.max(-LARGEST, Math.min(LARGEST, figure(scope))) || 0
}

/** By how much an expression multiplies the level, if that is all that it does. */
export function multipleOfLevel(expression: Expression): number | null {
  if (typeof expression !== 'object') return expression === 'level' ? 1 : null
  const [a, b] = expression.of
  if (expression.operation === '/') return a === 'level' && typeof b === 'number' ? 1 / b : null
  if (expression.operation !== '*' || !expression.of.includes('level')) return null
  return expression.of.find((each) => typeof each === 'number') ?? null
}

const MULTIPLES = new Map([
  [1 / 2, 'half'],
  [2, 'twice'],
  [3, 'thrice'],
])

function labelOf({ value, text }: Addend): string {
  if (typeof value === 'number') return 'base'
  if (typeof value === 'string') return TERMS[value].label
  if (value.operation === 'floor') return labelOf({ sign: 1, sides: null, value: value.of[0]!, text })
  const multiple = MULTIPLES.get(multipleOfLevel(value) ?? 0)
  return multiple ? `for ${multiple} the level` : `for ${text}`
}

/** Dice of one size are thrown together. */
export function pooled(groups: Dice['groups']): Dice['groups'] {
  const counts = new Map<number, number>()
  for (const { count, sides } of groups) if (count > 0) counts.set(sides, (counts.get(sides) ?? 0) + count)
  return [...counts].map(([sides, count]) => ({ count, sides }))
}

export function formulaOf(text: string, addends: readonly Addend[]): Formula {
  const all = addends.map((addend) => ({ ...addend, figure: bounded(addend.value), label: labelOf(addend) }))
  const flat = all.filter(({ sides }) => sides === null)
  const rolled = all.filter(({ sides }) => sides !== null)
  return {
    text: text.trim(),
    addends,
    terms: new Set(addends.flatMap(({ value }) => termsIn(value))),
    exact: (scope) => flat.reduce((sum, { sign, figure }) => sum + sign * figure(scope), 0),
    whole: (scope) => flat.reduce((sum, { sign, figure }) => sum + sign * roundDown(figure(scope)), 0),
    parts: (scope) =>
      flat.map(({ sign, figure, label }) => ({ label, value: sign * roundDown(figure(scope)) || 0 })),
    dice: (scope) =>
      pooled(rolled.map(({ figure, sides }) => ({ count: roundDown(figure(scope)), sides: sides! }))),
  }
}

/** Throws a FormulaError. A formula is only ever read into these few operations: none of it is run as code. */
export function readFormula(text: string, vocabulary: Vocabulary): Formula {
  return formulaOf(text, parseFormula(text, vocabulary))
}
