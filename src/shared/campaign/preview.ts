import { createDraft } from 'immer'
import type { Campaign } from '../model/campaign'
import { Refusal } from '../refusal'

export type Preview<Report> = { report: Report; refusal: null } | { report: null; refusal: string }

/** Plays something on a draft that is thrown away, so that what the DM is shown is what the reducer will do. */
export function preview<Report>(campaign: Campaign, play: (draft: Campaign) => Report): Preview<Report> {
  try {
    return { report: play(createDraft(campaign)), refusal: null }
  } catch (error) {
    if (error instanceof Refusal) return { report: null, refusal: error.message }
    throw error
  }
}
