import { keyOfDigest, type Digest, type EncounterSummary, type EntryDigest } from '@shared/history/digest'
import { progressIn, type Advancement } from '@shared/history/experience'
import { turnerRecordsOf, type TurnerRecord } from '@shared/history/figures'
import { encountersMatching, entriesMatching, type HistoryFilter } from '@shared/history/filter'
import { pageOf, type HistoryPage } from '@shared/history/page'
import { encounterKey, keyOf, type HistoryRecord } from '@shared/history/records'
import { timelineOf, type Timeline } from '@shared/history/timeline'
import { oldestFirst, wholeHistory, type WholeHistory } from '@shared/history/whole'
import type { Damage } from '@shared/ipc/history'
import type { Campaign } from '@shared/model/campaign'
import type { FinishedEncounter, LedgerEntry } from '@shared/model/history'
import { Refusal } from '@shared/refusal'
import type { ArchiveReader } from '../storage/archive-reader'

/** The last timeline made from these digests, which serves until the campaign changes. */
const timelines = new WeakMap<Digest[], { campaign: Campaign; timeline: Timeline }>()

/** Answers questions about one campaign's past, as of one state of its head. */
export class History {
  constructor(
    private readonly archive: ArchiveReader,
    private readonly campaign: Campaign,
  ) {}

  async page(filter: HistoryFilter, number: number): Promise<HistoryPage & Damage> {
    const { timeline, damage } = await this.#timeline()
    const page = pageOf(timeline, filter, number)
    const read = await this.#entries(
      timeline,
      page.days.flatMap(({ entries }) => entries),
    )
    const days = page.days.map((day) => ({
      ...day,
      entries: read.entries.filter((one) => one.day === day.day),
    }))
    return { ...page, days, damage: [...damage, ...read.damage] }
  }

  async figures(filter: HistoryFilter): Promise<TurnerRecord[]> {
    return turnerRecordsOf((await this.#timeline()).timeline, filter)
  }

  async progress(filter: HistoryFilter): Promise<Advancement[]> {
    return progressIn(encountersMatching((await this.#timeline()).timeline, filter))
  }

  async finishedEncounters(): Promise<EncounterSummary[]> {
    return (await this.#timeline()).timeline.encounters
  }

  async finishedEncounter(id: string): Promise<FinishedEncounter> {
    const { records, damage } = await this.#records((await this.#timeline()).timeline, [encounterKey(id)])
    if (records[0]?.kind === 'encounter') return records[0].finished
    throw new Refusal(damage[0] ?? 'That encounter is not in the history.')
  }

  async ledgerCsv(filter: HistoryFilter): Promise<{ text: string } & Damage> {
    const { ledgerCsv } = await import('@shared/history/ledger-csv')
    const { timeline, damage } = await this.#timeline()
    const read = await this.#entries(timeline, entriesMatching(timeline, filter))
    return {
      text: ledgerCsv(read.entries.sort(oldestFirst), timeline.days, encountersMatching(timeline, filter)),
      damage: [...damage, ...read.damage],
    }
  }

  async whole(): Promise<{ history: WholeHistory } & Damage> {
    const { items, damage } = await this.archive.allRecords()
    return { history: wholeHistory(items, this.campaign.outbox), damage }
  }

  async #timeline(): Promise<{ timeline: Timeline } & Damage> {
    const { items, damage } = await this.archive.digests()
    const { campaign } = this
    const last = timelines.get(items)
    const timeline = last?.campaign === campaign ? last.timeline : timelineOf(items, campaign)
    timelines.set(items, { campaign, timeline })
    return { timeline, damage }
  }

  async #entries(timeline: Timeline, digests: EntryDigest[]): Promise<{ entries: LedgerEntry[] } & Damage> {
    const { records, damage } = await this.#records(timeline, digests.map(keyOfDigest))
    return { entries: records.flatMap((record) => (record.kind === 'entry' ? record.entry : [])), damage }
  }

  /** In the order of the keys. */
  async #records({ recent }: Timeline, keys: string[]): Promise<{ records: HistoryRecord[] } & Damage> {
    const { items, damage } = await this.archive.records(keys.filter((key) => !recent.has(key)))
    const archived = new Map(items.map((record) => [keyOf(record), record]))
    return { records: keys.flatMap((key) => recent.get(key) ?? archived.get(key) ?? []), damage }
  }
}
