import { noThrows, steadyRoller, trayOf, type Throws, type Tray } from '@shared/dice/tray'

/** What the DM has typed and overruled in one pane. Every other die is rolled once, and stays as it fell. */
export class TypedThrows {
  #typed: Throws = $state(noThrows())
  readonly #roller = steadyRoller(Math.random)

  /** For one run of the rules. Its `used` is then what the command carries. */
  tray(): Tray {
    return trayOf($state.snapshot(this.#typed), this.#roller)
  }

  typed(kind: 'faces' | 'totals', key: string): number | null {
    return this.#typed[kind][key] ?? null
  }

  type(kind: 'faces' | 'totals', key: string, value: number | null): void {
    if (value === null) delete this.#typed[kind][key]
    else this.#typed[kind][key] = value
  }

  /** Choosing what the rules gave hands the line back to them. */
  overrule(key: string, value: string, byRule: string): void {
    if (value === byRule) delete this.#typed.verdicts[key]
    else this.#typed.verdicts[key] = value
  }
}
