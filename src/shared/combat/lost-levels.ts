import type { Tray, Verdict } from '../dice/tray'
import type { Condition } from '../model/vitals'
import { counted } from '../text/format'
import type { Being } from './creatures'
import { rollSave, type SaveResult } from './saving-throw'

/** The save that one negative level calls for, a day after it came. */
export interface LevelSave {
  key: string
  label: string
  /** The DC of its source, unless the DM typed another. Without either, the DM says how it went. */
  dc: number | null
  save: SaveResult | null
  verdict: Verdict<'saved' | 'failed'>
}

/** Those that come with a duration simply wear off. */
export function needsLevelSave({ kind, duration }: Condition): boolean {
  return kind === 'negative levels' && duration.kind === 'lasting'
}

export function levelSavesOf(bearer: Being, tray: Tray): LevelSave[] {
  const levels = bearer.out ? [] : bearer.vitals.conditions.filter(needsLevelSave)
  const dcs = levels.flatMap(({ amount, dcs }) =>
    Array.from({ length: amount ?? 1 }, (_, place) => dcs[place] ?? null),
  )
  return dcs.map((known, place) => {
    const key = `${bearer.id}/level/${place}`
    const dc = tray.total(`${key}/dc`) ?? known
    const save =
      dc === null ? null : rollSave(bearer, { save: 'fort', dc, versus: ['energy drain'] }, tray, key)
    return {
      key,
      label: bearer.label,
      dc,
      save,
      verdict: save?.verdict ?? tray.verdict(key, 'saved', ['saved', 'failed']),
    }
  })
}

/** "Isolde loses 1 level." Empty if nobody does. */
export function wordLevelsLost(saves: readonly LevelSave[]): string {
  const losers = saves.filter(({ verdict }) => verdict.value === 'failed').map(({ label }) => label)
  return [...new Set(losers)]
    .map((label) => `${label} loses ${counted(losers.filter((each) => each === label).length, 'level')}.`)
    .join(' ')
}
