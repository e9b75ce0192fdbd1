import { isDeepStrictEqual } from 'node:util'
import type { Campaign } from '@shared/model/campaign'
import { UndoStack } from './undo-stack'

const asStored = (campaign: Campaign): unknown => JSON.parse(JSON.stringify(campaign))

/** The undo of the campaigns that are not open. */
export class KeptStacks {
  #kept = new Map<string, { left: Campaign; steps: UndoStack }>()

  keep(left: Campaign, steps: UndoStack): void {
    this.#kept.set(left.id, { left, steps })
  }

  /** Steps fit only the campaign as it was left, and not a backup or a file that was edited meanwhile. */
  take(campaign: Campaign): UndoStack {
    const kept = this.#kept.get(campaign.id)
    this.#kept.delete(campaign.id)
    return kept && isDeepStrictEqual(asStored(kept.left), asStored(campaign)) ? kept.steps : new UndoStack()
  }
}
