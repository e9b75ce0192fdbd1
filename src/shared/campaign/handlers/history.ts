import type { Campaign } from '../../model/campaign'
import { Refusal } from '../../refusal'
import type { Handlers } from './handler'
import { countsNow } from './ledger'
import { post, takeId } from '../outbox'

export const historyHandlers = {
  addEntry(campaign, { entry }) {
    refuseFuture(campaign, entry.day)
    const added = { ...entry, id: takeId(campaign, 'entry') }
    if (countsNow(campaign, added)) campaign.ledger.push(added)
    else post(campaign, { kind: 'entry', entry: added })
    return 'add an entry'
  },

  correctEntry(campaign, { entry }) {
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

  deleteEntry(campaign, { entryId, day }) {
    const at = campaign.ledger.findIndex(({ id }) => id === entryId)
    if (at >= 0) campaign.ledger.splice(at, 1)
    else post(campaign, { kind: 'tombstone', entryId, day })
    return 'delete an entry'
  },

  labelDay(campaign, { day, label }) {
    refuseFuture(campaign, day)
    if (day === campaign.day) campaign.dayLabel = label
    else post(campaign, { kind: 'label', day, label })
    return `label day ${day}`
  },
} satisfies Partial<Handlers>

function refuseFuture(campaign: Campaign, day: number): void {
  if (day > campaign.day) throw new Refusal(`Day ${day} has not come yet. Today is day ${campaign.day}.`)
}
