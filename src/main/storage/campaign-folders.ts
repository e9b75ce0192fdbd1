import { randomBytes } from 'node:crypto'
import { readdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { CampaignSummary } from '@shared/ipc/workspace'
import { Id, Name } from '@shared/model/basics'
import type { Campaign } from '@shared/model/campaign'
import { capitalised } from '@shared/text/format'
import { moveDurably, unlessMissing } from './durable'
import { CAMPAIGN } from './formats'
import { StoredFile } from './stored-file'

export const HEAD = 'campaign.json'
export const ARCHIVE = 'archive'

/** Writes a new campaign's history into the archive folder that it is given. */
export type FillArchive = (archiveFolder: string) => Promise<void>

/** Readable in a file manager, and never one that is taken. */
function newId(name: string): string {
  const words = name
    .normalize('NFKD')
    .toLowerCase()
    .match(/[a-z0-9]+/g) ?? ['campaign']
  return `${words.join('-').slice(0, 40)}-${randomBytes(4).toString('hex')}`
}

/** As much of the name as the id remembers. */
function nameFrom(id: string): string {
  return capitalised(id.replace(/-[0-9a-f]{8}$/, '').replaceAll('-', ' '))
}

/** Reads only the name, so that listing stays quick and a damaged campaign is still listed. */
async function nameIn(folder: string): Promise<string | null> {
  try {
    return Name.parse(JSON.parse(new TextDecoder().decode(await readFile(join(folder, HEAD)))).data.name)
  } catch {
    return null
  }
}

async function summaries(parent: string): Promise<CampaignSummary[]> {
  const ids = (await unlessMissing(readdir(parent), [])).filter((name) => Id.safeParse(name).success)
  const found = await Promise.all(
    ids.map(async (id) => ({ id, name: (await nameIn(join(parent, id))) ?? nameFrom(id) })),
  )
  return found.sort((a, b) => (a.name.toLowerCase() < b.name.toLowerCase() ? -1 : 1))
}

/** A folder for each campaign. Folders arrive and leave by one rename, so none is ever half there. */
export class CampaignFolders {
  constructor(private readonly root: string) {}

  folder(id: string): string {
    return join(this.root, 'campaigns', id)
  }

  head(id: string): StoredFile<Campaign> {
    return new StoredFile(join(this.folder(id), HEAD), CAMPAIGN)
  }

  archive(id: string): string {
    return join(this.folder(id), ARCHIVE)
  }

  list(): Promise<CampaignSummary[]> {
    return summaries(join(this.root, 'campaigns'))
  }

  listDeleted(): Promise<CampaignSummary[]> {
    return summaries(join(this.root, 'deleted'))
  }

  /** Stores it under a new id, which it returns. */
  async add(campaign: Campaign, fill?: FillArchive): Promise<string> {
    const id = newId(campaign.name)
    const staged = join(this.root, 'staging', id)
    try {
      await new StoredFile(join(staged, HEAD), CAMPAIGN).write({ ...campaign, id })
      await fill?.(join(staged, ARCHIVE))
      await moveDurably(staged, this.folder(id))
    } finally {
      await rm(staged, { recursive: true, force: true })
    }
    return id
  }

  delete(id: string): Promise<void> {
    return moveDurably(this.folder(id), join(this.root, 'deleted', id))
  }

  bringBack(id: string): Promise<void> {
    return moveDurably(join(this.root, 'deleted', id), this.folder(id))
  }
}
