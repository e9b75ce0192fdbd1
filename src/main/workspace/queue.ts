/** Runs jobs one at a time, in order. One that fails does not stop the next. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve()

  run<Value>(job: () => Value | Promise<Value>): Promise<Value> {
    const result = this.#last.then(job)
    this.#last = result.catch(() => {})
    return result
  }

  /** Resolves once every job queued so far has ended. */
  idle(): Promise<void> {
    return this.run(() => {})
  }
}
