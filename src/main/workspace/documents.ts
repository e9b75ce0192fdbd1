import { applyPatches } from 'immer'
import type { Low } from 'lowdb'
import { reduceLibrary } from '@shared/bestiary/library'
import { reduce } from '@shared/campaign/reduce'
import { combatantsOf, inOrder } from '@shared/combat/order'
import type { Change, SaveStatus } from '@shared/ipc/workspace'
import { Campaign } from '@shared/model/campaign'
import type { Library } from '@shared/model/library'
import { Refusal } from '@shared/refusal'
import { firstIssue } from '@shared/stored/format'
import { Saver } from './saver'
import { UndoStack, type Patches } from './undo-stack'

function present<Value>(value: Value | null, refusal: string): Value {
  if (value === null) throw new Refusal(refusal)
  return value
}

/** A list that kept its length needs checking only where it differs. */
function fresh<Item>(items: Item[], before: Item[] = []): Item[] {
  return items.length === before.length ? items.filter((item, place) => item !== before[place]) : items
}

/** The campaign without the encounters and creatures that a change left alone, which are most of its bulk. */
function unchecked(campaign: Campaign, before: Campaign): Campaign {
  const encounters = fresh(campaign.encounters, before.encounters).map((encounter) => {
    const was = before.encounters.find(({ id }) => id === encounter.id)
    return {
      ...encounter,
      ...inOrder(combatantsOf(encounter).filter((each) => each !== was?.combatants[each.id])),
      lineup: fresh(encounter.lineup, was?.lineup),
      monsters: fresh(encounter.monsters, was?.monsters),
    }
  })
  return { ...campaign, encounters }
}

/** The open campaign and the DM's monsters, in memory: changed, undone and saved as one. */
export class Documents {
  campaign: Low<Campaign> | null = null
  /** Null until it is wanted, and for as long as its file fails to load. */
  library: Low<Library> | null = null
  steps = new UndoStack()
  readonly saver: Saver

  constructor(report: (status: SaveStatus) => void) {
    this.saver = new Saver(report)
  }

  /** Either half may refuse, and then neither happens. Null when nothing changed. */
  change(change: Change): Patches | null {
    const library =
      change.library &&
      reduceLibrary(
        present(this.library, 'Your monsters’ file failed to load. Restore a backup in Settings first.').data,
        change.library,
      )
    const campaign =
      change.campaign && reduce(present(this.campaign, 'Open a campaign first.').data, change.campaign)

    // What could not be loaded again must never be saved.
    const error = campaign && Campaign.safeParse(unchecked(campaign.campaign, this.campaign!.data)).error
    if (error) throw new Refusal(`That would pass a limit (${firstIssue(error)}).`)

    const forward = { campaign: campaign?.patches ?? [], library: library?.patches ?? [] }
    if (forward.campaign.length + forward.library.length === 0) return null
    this.steps.push({
      label: campaign?.label ?? library?.label ?? '',
      forward,
      back: { campaign: campaign?.inverse ?? [], library: library?.inverse ?? [] },
      serial: this.campaign?.data.serial ?? 0,
    })
    return this.apply(forward)
  }

  /** The monsters are written first: saving them again is harmless, should the campaign's write be lost. */
  apply(patches: Patches): Patches {
    this.#patch(this.library, patches.library)
    this.#patch(this.campaign, patches.campaign)
    return patches
  }

  /** The part of the outbox that undo can no longer reach. */
  drainable(): Campaign['outbox'] {
    const items = Object.entries(this.campaign?.data.outbox ?? {})
    return Object.fromEntries(items.filter(([key]) => Number(key) < this.steps.horizon))
  }

  #patch<Data extends object>(document: Low<Data> | null, patches: Patches['campaign']): void {
    if (!document || patches.length === 0) return
    document.data = applyPatches(document.data, patches)
    this.saver.save(document)
  }
}
