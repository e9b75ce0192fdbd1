import { applyPatches, enablePatches } from 'immer'
import type { Result } from '@shared/ipc/channel'
import type { AnswerOf, ChannelName, RequestOf } from '@shared/ipc/channels'
import type { CampaignSummary, SaveStatus, Trouble, Update } from '@shared/ipc/workspace'
import type { Campaign } from '@shared/model/campaign'
import type { Library } from '@shared/model/library'
import type { Place, Theme } from '@shared/model/settings'
import { call, on, type RequestArguments } from './bridge'
import { notifyError } from './notices.svelte'

enablePatches()

type Change = RequestOf<'change'>
type RevisingChannel = { [Name in ChannelName]: AnswerOf<Name> extends number ? Name : never }[ChannelName]

/** The window's copy of what main holds. It changes only by main's updates. */
class Workspace {
  campaign: Campaign | null = $state.raw(null)
  campaigns: CampaignSummary[] = $state.raw([])
  /** Null until `loadLibrary()`. */
  library: Library | null = $state.raw(null)
  place: Place = $state.raw({ screen: 'encounters', encounterId: null })
  theme: Theme = $state('system')
  undoLabel: string | null = $state(null)
  redoLabel: string | null = $state(null)
  trouble: Trouble | null = $state.raw(null)

  #stored: SaveStatus = $state.raw({ state: 'saved' })
  #busy = $state(false)
  #underWay = 0
  #revision = 0
  #waiting: Array<() => void> = []

  /** A change that main has yet to answer is not saved, whatever main last said. */
  get saveStatus(): SaveStatus {
    return this.#busy && this.#stored.state === 'saved' ? { state: 'saving' } : this.#stored
  }

  async start(): Promise<void> {
    on('update', (update) => this.#take(update))
    await this.#follow(call('start'))
  }

  /** True once the change shows here; false if it was refused, and a notice says why. */
  dispatch = (campaign: NonNullable<Change['campaign']>): Promise<boolean> => this.change({ campaign })

  /** One undo step for both documents. */
  change = (change: Change): Promise<boolean> => this.ask('change', $state.snapshot(change) as Change)

  undo = (): Promise<boolean> => this.ask('undo')
  redo = (): Promise<boolean> => this.ask('redo')
  openSample = (): Promise<boolean> => this.ask('openSample')
  openCampaign = (id: string): Promise<boolean> => this.ask('openCampaign', id)
  deleteCampaign = (id: string): Promise<boolean> => this.ask('deleteCampaign', id)
  createCampaign = ({ name, rules }: RequestOf<'createCampaign'>): Promise<boolean> =>
    this.ask('createCampaign', { name, rules })

  loadLibrary = async (): Promise<boolean> => this.library !== null || this.#follow(call('loadLibrary'))

  go = (place: Partial<Place>): void => {
    this.place = { ...this.place, ...place }
    void this.#follow(call('go', this.place))
  }

  /** Makes a call that changes something stored. */
  async ask<Name extends RevisingChannel>(name: Name, ...request: RequestArguments<Name>): Promise<boolean> {
    this.#busy = ++this.#underWay > 0
    try {
      return await this.#follow(call(name, ...request) as Promise<Result<number>>)
    } finally {
      this.#busy = --this.#underWay > 0
    }
  }

  async #follow(calling: Promise<Result<number>>): Promise<boolean> {
    const result = await calling
    if (!result.ok) notifyError(result.error)
    // Electron does not promise that an answer comes after the events that were sent before it.
    else while (this.#revision < result.value) await new Promise<void>((wake) => this.#waiting.push(wake))
    return result.ok
  }

  #take({ revision, state: { saveStatus, ...state }, patches }: Update): void {
    Object.assign(this, state)
    if (saveStatus) this.#stored = saveStatus
    if (this.campaign && patches?.campaign.length)
      this.campaign = applyPatches(this.campaign, patches.campaign)
    if (this.library && patches?.library.length) this.library = applyPatches(this.library, patches.library)
    this.#revision = revision
    for (const wake of this.#waiting.splice(0)) wake()
  }
}

export const workspace = new Workspace()
