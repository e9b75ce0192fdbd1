/** The figures that a formula can name. */
export interface Scope {
  level: number
  /** The turner's modifier. */
  charisma: number
  die: number
  check: number
  hitDice: number
  weight: number
  resistance: number
  cr: number
  hp: number
  /** The creature's modifier. */
  itsCharisma: number
  margin: number
}
export type Term = keyof Scope

interface TermWords {
  /** As a formula is told to write it. */
  symbol: string
  /** In a sentence. */
  phrase: string
  /** After its figure, in a working. */
  label: string
  /** Other ways to write it, in lower case. */
  spellings: readonly string[]
}

function term(symbol: string, phrase: string, label: string, ...spellings: string[]): TermWords {
  return { symbol, phrase, label, spellings: [symbol.toLowerCase(), ...spellings] }
}

const CHARISMA = ['cha', 'charisma'].flatMap((word) => [word, `${word} modifier`, `${word} mod`])
const LEVEL = ['level', 'levels', 'lvl', 'turning level', 'turning levels', 'cleric level']

export const TERMS: Record<Term, TermWords> = {
  level: term('L', 'the turning level', 'level', ...LEVEL),
  charisma: term('Cha', 'the turner’s Charisma', 'Charisma', ...CHARISMA),
  die: term('die', 'the natural die', 'on the d20', 'natural die', 'natural'),
  check: term('check', 'the check', 'check', 'turning check'),
  margin: term('margin', 'the margin', 'margin'),
  hitDice: term('HD', 'its Hit Dice', 'HD', 'hit dice', 'hit die'),
  weight: term('weight', 'its weight', 'weight'),
  resistance: term('resistance', 'its turn resistance', 'turn resistance', 'turn resistance', 'tr'),
  cr: term('CR', 'its Challenge Rating', 'CR', 'challenge rating'),
  hp: term('hp', 'its hit points', 'hp', 'hit points'),
  itsCharisma: term(
    'its Cha',
    'its Charisma',
    'for its Charisma',
    ...['its', 'creature', "creature's", 'target', "target's"].flatMap((whose) =>
      CHARISMA.map((word) => `${whose} ${word}`),
    ),
  ),
}

export const TURNER_TERMS: readonly Term[] = ['level', 'charisma']
export const CHECK_TERMS: readonly Term[] = ['check', 'die']
export const TARGET_TERMS: readonly Term[] = ['hitDice', 'weight', 'resistance', 'cr', 'hp', 'itsCharisma']

/** For a formula that can name only the turner. */
export function turnerScope(level: number, charisma: number): Scope {
  const unknown = { hitDice: 0, weight: 0, resistance: 0, cr: 0, hp: 0, itsCharisma: 0, margin: 0 }
  return { level, charisma, die: 0, check: 0, ...unknown }
}
