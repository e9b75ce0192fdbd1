import { join } from 'node:path'
import { Low, Memory } from 'lowdb'
import { Settings, type Place } from '@shared/model/settings'
import { Unreadable } from '@shared/stored/format'
import { moveDurably } from '../storage/durable'
import { SETTINGS } from '../storage/formats'
import { asidePath } from '../storage/restore'
import { StoredFile } from '../storage/stored-file'
import { Saver } from './saver'

/** The theme, the window and where the DM was. Nothing here is worth stopping play for. */
export class Preferences {
  #saver = new Saver(() => {})

  private constructor(private readonly low: Low<Settings>) {}

  /** A damaged file is set aside. One that cannot be, or that is newer, is left alone and nothing is stored. */
  static async load(root: string): Promise<Preferences> {
    const file = new StoredFile(join(root, 'settings.json'), SETTINGS, root)
    const low = new Low(file, Settings.parse({}))
    try {
      await low.read().catch((error: unknown) => {
        if (!(error instanceof Unreadable && error.kind === 'damaged')) throw error
        return moveDurably(file.path, asidePath(root, file.path))
      })
    } catch {
      low.adapter = new Memory()
    }
    return new Preferences(low)
  }

  get settings(): Settings {
    return this.low.data
  }

  set(settings: Partial<Settings>): void {
    this.low.data = { ...this.low.data, ...settings }
    this.#saver.save(this.low)
  }

  placeIn(campaignId: string | undefined): Place {
    const place = this.settings.places.find((stored) => stored.campaignId === campaignId)
    return { screen: place?.screen ?? 'encounters', encounterId: place?.encounterId ?? null }
  }

  setPlace(campaignId: string, place: Place): void {
    const others = this.settings.places.filter((stored) => stored.campaignId !== campaignId)
    this.set({ places: [...others, { ...place, campaignId }] })
  }

  flush(): Promise<boolean> {
    return this.#saver.flush()
  }
}
