import type { Row } from '@shared/roster/rows'
import { fight } from '../../state/fight.svelte'

/** Monsters that have fallen leave the list once the turn has passed, so that the DM first sees them fall. */
class Fallen {
  unfolded = $state(false)

  readonly #asTheTurnBegan = $derived(new Set(fight.encounter?.fallen))
  readonly #folds = (row: Row): boolean => row.out && this.#asTheTurnBegan.has(row.id) && row !== fight.cursor

  readonly count = $derived(this.#asTheTurnBegan.size > 0 ? fight.rows.filter(this.#folds).length : 0)
  /** The rows that the list shows. */
  readonly rows = $derived(
    this.count === 0 || this.unfolded ? fight.rows : fight.rows.filter((row) => !this.#folds(row)),
  )
}

export const fallen = new Fallen()
