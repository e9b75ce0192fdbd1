import { Refusal } from '../refusal'

/** The file is one JSON text, and the longest that JavaScript can hold is 512 MB. */
export const CAMPAIGN_FILE_BYTES = 500 * 2 ** 20
export const CAMPAIGN_FILE_LIMIT = `${CAMPAIGN_FILE_BYTES / 2 ** 20} MB`

/** The window asks before it reads a file, and main asks again of what arrives. */
export function refuseLargeCampaign(name: string, bytes: number): void {
  if (bytes > CAMPAIGN_FILE_BYTES)
    throw new Refusal(`${name} is over ${CAMPAIGN_FILE_LIMIT}, which is the limit for a campaign.`)
}
