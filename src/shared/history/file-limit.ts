import { LIMITS } from '../model/limits'
import { Refusal } from '../refusal'

/** The window asks before it reads a file, and main asks again of what arrives. */
export function refuseLargeFile(name: string, bytes: number): void {
  if (bytes > LIMITS.fileBytes)
    throw new Refusal(`${name} is over ${LIMITS.fileBytes / 2 ** 20} MB, which is the limit for a file.`)
}
