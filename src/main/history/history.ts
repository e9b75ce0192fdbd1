import { keyOfDigest, type Digest, type EncounterSummary, type EntryDigest } from '@shared/history/digest'
import { progressIn, type Advancement } from '@shared/history/experience'
import { turnerRecordsOf, type TurnerRecord } from '@shared/history/figures'
import { encountersMatching, entriesMatching, isUnfiltered, type HistoryFilter } from '@shared/history/filter'
import { pageOf, type HistoryPage } from '@shared/history/page'
import { encounterKey, keyOf, type HistoryRecord } from '@shared/history/records'
import { timelineOf, type Timeline } from '@shared/history/timeline'
import { oldestFirst, wholeHistory, type WholeHistory } from '@shared/history/whole'
import type { Damage } from '@shared/ipc/history'
import type { Campaign } from '@shared/model/campaign'
import type { FinishedEncounter, LedgerEntry } from '@shared/model/history'
import { Refusal } from '@shared/refusal'
import type { ArchiveReader } from '../storage/archive-reader'

interface Survey extends Damage {
  digests: Digest[]
  campaign: Campaign
  timeline: Timeline
}

/** The last one made of each archive, whose timeline serves until the campaign or a file changes. */
const surveys = new WeakMap<ArchiveReader, Survey>()

/** Answers questions about one campaign's past, as of one state of its head. */
export class History {
  constructor(
    private readonly archive: ArchiveReader,
    private readonly campaign: Campaign,
  ) {}

  async page(filter: HistoryFilter, number: number): Promise<HistoryPage & Damage> {
    // The screen opens unfiltered, and looks at every file then. A filter only sifts what that found.
    const last = surveys.get(this.archive)
    const sifting = last?.campaign === this.campaign && !isUnfiltered(filter)
    const { timeline, damage } = sifting ? last : await this.#timeline()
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

  async #timeline(): Promise<Survey> {
    const { items: digests, damage } = await this.archive.digests()
    const { campaign } = this
    const last = surveys.get(this.archive)
    const same = last?.campaign === campaign && last.digests === digests
    const survey = {
      digests,
      campaign,
      damage,
      timeline: same ? last.timeline : timelineOf(digests, campaign),
    }
    surveys.set(this.archive, survey)
    return survey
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
