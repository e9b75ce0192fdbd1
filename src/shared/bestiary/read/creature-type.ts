import { Size } from '../../model/monster'
import type { Fields } from './labels'
import type { Draft } from './reading'

export const ANY_SIZE = `(?:${Size.options.join('|')}|med\\.?)(?:[- ]?sized?)?`
export const ANY_TYPE =
  'aberration|animal|construct|deathless|dragon|elemental|fey|giant|monstrous\\s?humanoid|humanoid|magical\\s?beast|beast|ooze|outsider|plant|shapechanger|undead|vermin'

const SIZE = new RegExp(`\\b${ANY_SIZE}`, 'i')
const TYPE = new RegExp(`(?:${ANY_TYPE})(?=s?\\b)`, 'i')

export function listOf(text: string): string[] {
  return text
    .split(/[,;()[\]]/)
    .map((item) => item.trim().replace(/^(["'])(.*)\1$/, '$2'))
    .filter((item) => /[\p{L}\d]/u.test(item))
}

/** Reads "Medium Undead (Incorporeal)", whole or from a field for each part. */
export function readCreatureType(fields: Fields): Pick<Draft, 'size' | 'type' | 'subtypes'> {
  const line = fields.type?.[0] ?? ''
  const [outside = '', ...asides] = line.split(/[([]/)
  const size = SIZE.exec(`${fields.size?.[0] ?? ''} ${outside}`)?.[0]
    .slice(0, 3)
    .toLowerCase()
  const known = TYPE.exec(outside)?.[0].replace(/(monstrous|magical)\s?/i, '$1 ')
  const invented = /^\p{L}[\p{L}\d -]{0,39}$/u.exec(outside.replace(SIZE, '').trim())?.[0]
  const subtypes = [...asides.map((aside) => aside.split(/[)\]]/, 1)[0] ?? ''), ...(fields.subtypes ?? [])]
  return {
    size: Size.options.find((option) => option.slice(0, 3).toLowerCase() === size) ?? null,
    type: known ?? invented ?? null,
    subtypes: [...new Set(subtypes.flatMap(listOf))],
  }
}
