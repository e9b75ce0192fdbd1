import type { RuleProblem } from '@shared/turning'

type Step = RuleProblem['path'][number]
type Within<Value, Key extends keyof NonNullable<Value>> = NonNullable<Value>[Key]

/** One part of a rule set, for the field that shows it: its value, its fault, and the way to change it. */
export class Lens<Value> {
  constructor(
    readonly value: Value,
    readonly set: (value: Value) => void,
    /** Those at or below it, with their paths from here. */
    private readonly problems: readonly RuleProblem[],
  ) {}

  get problem(): string | undefined {
    return this.problems.find(({ path }) => path.length === 0)?.message
  }

  get faulty(): boolean {
    return this.problems.length > 0
  }

  at<Key extends keyof NonNullable<Value> & Step>(key: Key): Lens<Within<Value, Key>> {
    const { value } = this
    const below = this.problems.filter(({ path }) => path[0] === key)
    return new Lens(
      value?.[key] as Within<Value, Key>,
      (part) =>
        this.set((Array.isArray(value) ? value.with(Number(key), part) : { ...value, [key]: part }) as Value),
      below.map(({ path, message }) => ({ path: path.slice(1), message })),
    )
  }

  /** For a part that is known to be there, or to be one kind of a union. */
  as<Narrower extends Value>(): Lens<Narrower> {
    return this as unknown as Lens<Narrower>
  }

  change(changes: Partial<Value>): void {
    this.set({ ...this.value, ...changes })
  }
}
