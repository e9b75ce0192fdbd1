import { encounterLevelOf } from '../combat/encounter-level'
import type { Adventure } from '../model/adventure'
import type { Campaign } from '../model/campaign'
import { encountersIn, wordFoes } from '../roster/adventures'
import { demandsOf, type Demand } from '../roster/demand'
import { counted } from '../text/format'
import { ruleSetOf } from '../turning'

/** The first page of an adventure's booklet. */
export interface Cover {
  title: string
  summary: string[]
  notes: string
  contents: { id: string; name: string; foes: string; level: string }[]
  demands: Demand[]
}

export function coverOf(campaign: Campaign, adventure: Adventure): Cover {
  const contents = encountersIn(campaign, adventure).map((encounter) => {
    const { level, text } = encounterLevelOf(campaign, encounter)
    return {
      id: encounter.id,
      name: encounter.name,
      foes: wordFoes(encounter),
      level: level === null ? '' : `EL ${text}`,
    }
  })
  return {
    title: adventure.name,
    summary: [campaign.name, counted(contents.length, 'encounter'), ruleSetOf(campaign.rules).name],
    notes: adventure.notes.trim(),
    contents,
    demands: demandsOf(campaign, adventure),
  }
}
