import type { Result } from '@shared/ipc/channel'
import { workspace } from '../../state/workspace.svelte'

export interface Answer<Value> {
  value: Value | null
  error: string | null
  /** The value, if there is one, answers an earlier question. */
  waiting: boolean
}

/** Asks main, and asks again whenever the question or the history changes. Call it as a component starts. */
export function askHistory<Value>(question: () => Promise<Result<Value>>): Answer<Value> {
  let result: Result<Value> | null = $state.raw(null)
  let waiting = $state(true)

  $effect(() => {
    void workspace.campaign
    let latest = true
    waiting = true
    void question().then((answer) => {
      if (latest) [result, waiting] = [answer, false]
    })
    return () => (latest = false)
  })

  return {
    get value() {
      return result?.ok ? result.value : null
    },
    get error() {
      return result?.ok === false ? result.error : null
    },
    get waiting() {
      return waiting
    },
  }
}
