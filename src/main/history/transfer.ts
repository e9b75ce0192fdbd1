import { promisify } from 'node:util'
import { gunzip, gzip } from 'node:zlib'
import { CAMPAIGN_FILE, type CampaignFile } from '@shared/history/campaign-file'
import { refuseLargeFile } from '@shared/history/file-limit'
import { LIMITS } from '@shared/model/limits'
import { Refusal } from '@shared/refusal'
import { seal, unseal } from '@shared/stored/format'
import { errorCode } from '../storage/durable'

/** A small file that unpacks without end must not take all the memory. */
const MOST_UNPACKED = 5 * LIMITS.fileBytes
const MOST_UNPACKED_TEXT = `${MOST_UNPACKED / 2 ** 20} MB`

export interface Packed {
  extension: 'json' | 'json.gz'
  bytes: Uint8Array
}

/** Plain JSON, unless that would be too large to import. */
export async function pack(file: CampaignFile): Promise<Packed> {
  const bytes = Buffer.from(seal(CAMPAIGN_FILE, file))
  if (bytes.length <= LIMITS.fileBytes) return { extension: 'json', bytes }
  if (bytes.length > MOST_UNPACKED)
    throw new Refusal(
      `This campaign is over ${MOST_UNPACKED_TEXT}, the most that one file can hold. Copy its folder instead: Settings opens the data folder.`,
    )
  return { extension: 'json.gz', bytes: await promisify(gzip)(bytes) }
}

/** Throws a Refusal that names the file and what is wrong with it. */
export async function unpack(name: string, bytes: Uint8Array): Promise<CampaignFile> {
  refuseLargeFile(name, bytes.length)
  const gzipped = bytes[0] === 0x1f && bytes[1] === 0x8b
  const text = new TextDecoder().decode(gzipped ? await unzipped(name, bytes) : bytes)
  return unseal(CAMPAIGN_FILE, text, name).data
}

async function unzipped(name: string, bytes: Uint8Array): Promise<Uint8Array> {
  try {
    return await promisify(gunzip)(bytes, { maxOutputLength: MOST_UNPACKED })
  } catch (error) {
    const tooLarge = errorCode(error) === 'ERR_BUFFER_TOO_LARGE'
    throw new Refusal(
      tooLarge
        ? `${name} unpacks to over ${MOST_UNPACKED_TEXT}, which is the limit.`
        : `${name} is cut short, or damaged.`,
    )
  }
}
