import { Size } from '../../../model/monster'
import type { Fields } from '../account'
import type { Draft } from '../reading'

export const ANY_SIZE = `(?:${Size.options.join('|')}|med\\.?)(?:[- ]?sized?|\\+)?`
export const ANY_TYPE =
  'aberration|animal|construct|deathless|dragon|elemental|fey|giant|monstrous\\s?humanoid|humanoid|magical\\s?beast|beast|ooze|outsider|plant|shapechanger|undead|vermin'

const SIZE = new RegExp(`\\b${ANY_SIZE}`, 'i')
const TYPE = new RegExp(`(?:${ANY_TYPE})(?=s?\\b)`, 'i')

export function namesIn(text: string): string[] {
  return text
    .split(/[,;()[\]]/)
    .map((item) => item.trim().replace(/^(["'])(.*)\1$/, '$2'))
    .filter((item) => /[\p{L}\d]/u.test(item))
}

/** Reads "Medium Undead (Incorporeal)", whole or from a field for each part. */
export function readCreatureType(fields: Fields): Pick<Draft, 'size' | 'type' | 'subtypes'> {
  // A database may have a "type" of record beside the creature's.
  const line = fields.type?.find((each) => TYPE.test(each)) ?? fields.type?.[0] ?? ''
  const [outside = '', ...asides] = line.split(/[([]/)
  const written = fields.size?.[0] ?? ''
  // A dragon's table and PCGen give a size by its first letter.
  const size = (SIZE.exec(`${written} ${outside}`)?.[0] ?? /^[A-Z]\+?$/.exec(written)?.[0])
    ?.charAt(0)
    .toUpperCase()
  const known = TYPE.exec(outside)?.[0].replace(/(monstrous|magical)\s?/i, '$1 ')
  const invented = known ? null : /^\p{L}[\p{L}\d -]{0,39}$/u.exec(outside.replace(SIZE, '').trim())?.[0]
  const subtypes = [...asides.map((aside) => aside.split(/[)\]]/, 1)[0] ?? ''), ...(fields.subtypes ?? [])]
  return {
    size: Size.options.find((option) => option.charAt(0) === size) ?? null,
    type: (known ?? invented)?.toLowerCase() ?? null,
    subtypes: [...new Set(subtypes.flatMap(namesIn))],
  }
}
