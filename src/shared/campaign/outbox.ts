import type { Campaign } from '../model/campaign'
import type { OutboxItem } from '../model/history'

/** Takes a draft's next id, such as "entry-12". */
export function takeId(campaign: Campaign, prefix: string): string {
  return `${prefix}-${campaign.serial++}`
}

/** Puts a piece of history in a draft's outbox. */
export function post(campaign: Campaign, item: OutboxItem): void {
  campaign.outbox[campaign.serial++] = item
}
