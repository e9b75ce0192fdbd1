import { formatDice, type Dice } from '../../dice/dice'
import type { Monster } from '../../model/monster'
import { plainText } from './scan'

const GLYPHS: Record<string, string> = { '½': '1/2', '⅓': '1/3', '¼': '1/4', '⅙': '1/6', '⅛': '1/8' }
const TERM = / ?(plus|and|[+,-])? ?(?:(\d{1,4}(?:\/\d)?) ?d ?(\d{1,3})|(\d{1,6}))(?![\d/])/iy

function spelledOut(text: string): string {
  return plainText(text.replace(/[½⅓¼⅙⅛]/g, (glyph) => ` ${GLYPHS[glyph]}`).replaceAll('⁄', '/'))
}

/** Reads "3", "0.5", "0,5", "1/2", "½" or "2 1/2". Null if it is anything else. */
export function parseFraction(text: string): number | null {
  const written = spelledOut(text)
  if (/^(?:\d{1,6}|\d{0,6}[.,]\d{1,20})$/.test(written)) return Number(written.replace(',', '.'))
  const [, whole = 0, above, below] = /^(?:(\d{1,6}) )?(\d{1,3}) ?\/ ?([1-9]\d{0,2})$/.exec(written) ?? []
  return above ? Number(whole) + Number(above) / Number(below) : null
}

/**
 * Reads the dice at the start of "8d12 plus 10d8+3 (97 hp)". Hit Dice are the sum of every group.
 * Part of a die rolls as a smaller one: "1/2 d8" is half a Hit Die, and 1d4 hit points.
 */
export function parseHitPointDice(text: string): Pick<Monster, 'hitDice' | 'hitPointDice'> | null {
  const written = spelledOut(text).replace(/(?<=\d),(?=\d{3}\b)/g, '')
  const dice: Dice = { groups: [], bonus: 0 }
  let hitDice = 0
  TERM.lastIndex = 0
  for (let term = TERM.exec(written); term; term = TERM.exec(written)) {
    const [, joint, count, sides, flat] = term
    if (term.index > 0 && !joint) break
    if (flat) {
      if (joint === ',') break
      dice.bonus += joint === '-' ? -Number(flat) : Number(flat)
      continue
    }
    const share = parseFraction(count ?? '')
    if (!share || joint === '-' || Number(sides) === 0) return null
    hitDice += share
    const whole = Math.ceil(share)
    dice.groups.push({ count: whole, sides: Math.max(1, Math.floor((Number(sides) * share) / whole)) })
  }
  return hitDice > 0 ? { hitDice, hitPointDice: formatDice(dice) } : null
}

/** The inverse of `parseHitPointDice`: "1/2 d8+2", "8d12+10d8". Null if the dice do not add up to the Hit Dice. */
export function writeHitPointDice({ hitDice, hitPointDice }: Monster): string | null {
  const [, sides, bonus] = /^1d(\d+)([+-]\d+)?$/.exec(hitPointDice) ?? []
  const written =
    hitDice < 1 && sides ? `1/${1 / hitDice} d${Number(sides) / hitDice}${bonus ?? ''}` : hitPointDice
  return parseHitPointDice(written)?.hitDice === hitDice ? written : null
}
