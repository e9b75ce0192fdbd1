import type { Row } from '@shared/roster/rows'
import type { PoolUses } from '@shared/turners/uses'
import { untrack } from 'svelte'

interface Shown {
  row: Row
  selected: boolean
  marked: boolean
  uses: PoolUses | undefined
}

/** What one row of the list shows. A row that read the fight itself would be woken by every key. */
export class ListLine implements Shown {
  row: Row
  selected = $state(false)
  marked = $state(false)
  uses: PoolUses | undefined = $state.raw()

  constructor(row: Row) {
    this.row = $state.raw(row)
  }
}

/** The list's lines. The array changes only with their order, and a line only with what it shows. */
export class Lines {
  all: ListLine[] = $state.raw([])

  show(list: Shown[]): void {
    untrack(() => {
      // eslint-disable-next-line svelte/prefer-svelte-reactivity -- It lasts only for this call.
      const byId = new Map(this.all.map((line) => [line.row.id, line]))
      const next = list.map((shown) =>
        Object.assign(byId.get(shown.row.id) ?? new ListLine(shown.row), shown),
      )
      if (next.length === this.all.length && next.every((line, place) => line === this.all[place])) return
      this.all = next
    })
  }
}
