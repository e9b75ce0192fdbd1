import { RULE_LIMITS } from '../../model/rule-limits'
import { formulaOf, readFormula, type Formula } from '../formula/formula'
import type { Vocabulary } from '../formula/parse'
import { turnerScope, type Term } from '../formula/terms'
import { FormulaError } from '../formula/tokens'
import type { RuleProblem } from '../rule-set'

const A_HERO = turnerScope(20, 5)

/** A place in a rule set that is being compiled. It notes problems and reads on, so that a form can show them all. */
export class RuleReader {
  constructor(
    readonly problems: RuleProblem[] = [],
    readonly path: RuleProblem['path'] = [],
    /** Those of every formula read here, or below. */
    readonly terms: Set<Term> = new Set(),
  ) {}

  at(...steps: RuleProblem['path']): RuleReader {
    return new RuleReader(this.problems, [...this.path, ...steps], this.terms)
  }

  complain(field: string, message: string): void {
    this.problems.push({ path: [...this.path, field], message })
  }

  /** A wrong formula is worth 0. */
  formula(field: string, text: string, terms: Vocabulary['terms'], dice: boolean = false): Formula {
    try {
      const formula = readFormula(text, { terms, dice })
      const highest = formula.dice(A_HERO).reduce((sum, { count, sides }) => sum + count * sides, 0)
      if (highest > RULE_LIMITS.diceTotal)
        throw new FormulaError(
          `At level 20 its dice can roll ${highest}, past the limit of ${RULE_LIMITS.diceTotal}.`,
        )
      for (const term of formula.terms) this.terms.add(term)
      return formula
    } catch (error) {
      if (!(error instanceof FormulaError)) throw error
      this.complain(field, error.message)
      return formulaOf(text, [])
    }
  }
}
