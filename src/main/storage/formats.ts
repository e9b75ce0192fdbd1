import { upgradeOf } from '@shared/migrations/upgrade'
import { Campaign } from '@shared/model/campaign'
import { Library } from '@shared/model/library'
import { Settings } from '@shared/model/settings'
import type { Format } from '@shared/stored/format'

/** Thousands of walls take longer to write out than all the rest, and play does not change them. */
const mapTexts = new WeakMap<Campaign['maps'], string>()

export const CAMPAIGN: Format<Campaign> = {
  name: 'lychgate-campaign-head',
  schema: Campaign,
  upgrade: upgradeOf('Campaign'),
  stringify({ maps, ...rest }) {
    if (!mapTexts.has(maps)) mapTexts.set(maps, JSON.stringify(maps))
    return `${JSON.stringify(rest).slice(0, -1)},"maps":${mapTexts.get(maps)}}`
  },
}
export const LIBRARY: Format<Library> = {
  name: 'lychgate-library',
  schema: Library,
  upgrade: upgradeOf('Library'),
}
export const SETTINGS: Format<Settings> = {
  name: 'lychgate-settings',
  schema: Settings,
  upgrade: upgradeOf('Settings'),
}
