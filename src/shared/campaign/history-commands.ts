import * as z from 'zod'
import { Id } from '../model/basics'
import type { Campaign } from '../model/campaign'
import { Day, DayRecord, LedgerEntry } from '../model/history'
import { Refusal } from '../refusal'
import { countsNow } from './handlers/ledger'
import { post, takeId } from './outbox'

/** The reducer cannot see the archive, so a correction carries the whole entry as it should be. */
export const historyCommands = [
  z.object({ type: z.literal('addEntry'), entry: LedgerEntry.omit({ id: true }) }),
  z.object({ type: z.literal('correctEntry'), entry: LedgerEntry }),
  z.object({ type: z.literal('deleteEntry'), entryId: Id, day: Day }),
  z.object({ type: z.literal('labelDay'), day: Day, label: DayRecord.shape.label.trim() }),
] as const
export type HistoryCommand = z.infer<(typeof historyCommands)[number]>
type CommandOf<Type> = Extract<HistoryCommand, { type: Type }>

/** Each changes a draft of the campaign, and returns the label for Undo. */
export const historyHandlers = {
  addEntry(campaign: Campaign, { entry }: CommandOf<'addEntry'>): string {
    refuseFuture(campaign, entry.day)
    const added = { ...entry, id: takeId(campaign, 'entry') }
    if (countsNow(campaign, added)) campaign.ledger.push(added)
    else post(campaign, { kind: 'entry', entry: added })
    return 'add an entry'
  },

  correctEntry(campaign: Campaign, { entry }: CommandOf<'correctEntry'>): string {
    refuseFuture(campaign, entry.day)
    const at = campaign.ledger.findIndex(({ id }) => id === entry.id)
    if (!countsNow(campaign, entry)) {
      if (at >= 0) campaign.ledger.splice(at, 1)
      post(campaign, { kind: 'entry', entry })
    } else if (at >= 0) {
      campaign.ledger[at] = entry
    } else {
      // It leaves the archive, so that deleting it from the ledger later brings no old copy back.
      post(campaign, { kind: 'tombstone', entryId: entry.id, day: entry.day })
      campaign.ledger.push(entry)
    }
    return 'correct an entry'
  },

  deleteEntry(campaign: Campaign, { entryId, day }: CommandOf<'deleteEntry'>): string {
    const at = campaign.ledger.findIndex(({ id }) => id === entryId)
    if (at >= 0) campaign.ledger.splice(at, 1)
    else post(campaign, { kind: 'tombstone', entryId, day })
    return 'delete an entry'
  },

  labelDay(campaign: Campaign, { day, label }: CommandOf<'labelDay'>): string {
    refuseFuture(campaign, day)
    if (day === campaign.day) campaign.dayLabel = label
    else post(campaign, { kind: 'label', day, label })
    return `label day ${day}`
  },
}

function refuseFuture(campaign: Campaign, day: number): void {
  if (day > campaign.day) throw new Refusal(`Day ${day} has not come yet. Today is day ${campaign.day}.`)
}
