import type { Band, BandTest, Consequence, Gate, ModeData } from '../../model/rule-set'
import type { Outcome } from '../../model/rules'
import { usualEnding, whyNotGiven } from '../compile/band'
import { lingers } from '../outcomes'

// One choice in the form bears on others. Each of these makes it, and mends what it would have left senseless.

export type SaveData = NonNullable<ModeData['save']>
export type AmountData = NonNullable<ModeData['amount']>

/** The SRD's table. */
export const USUAL_REACH = 'L + min(4, max(-4, (check - 10) / 3))'

const GATES: Record<Gate['kind'], Gate> = {
  table: { kind: 'table', check: 'd20 + Cha', reach: USUAL_REACH },
  dc: { kind: 'dc', check: 'd20 + L + Cha', dc: '10 + HD + resistance' },
  dispel: { kind: 'dispel', check: 'd20 + Cha' },
  bolster: { kind: 'bolster', check: 'd20 + Cha', reach: USUAL_REACH },
}

const AMOUNTS: Record<AmountData['as'], AmountData> = {
  budget: { as: 'budget', formula: '2d6 + L + Cha' },
  damage: { as: 'damage', formula: '1d6 per level', asEnergy: true },
  healing: { as: 'healing', formula: '1d6 per level' },
}

/** It keeps a length that the DM chose, and nothing else of the old outcome's. */
export function withConsequence<Given extends Consequence>(given: Given, outcome: Outcome): Given {
  const { lasts, approachEnds, keepsAway, savesAgain, duty, ...rest } = given
  const chosen = lasts === usualEnding(given.outcome).lasts ? undefined : lasts
  return { ...rest, outcome, ...(lingers(outcome) && { lasts: chosen, savesAgain }) } as Given
}

/** `fallback` takes the place of any outcome that the mode can no longer give. */
function mended(mode: ModeData, fallback: Outcome = 'turned'): ModeData {
  const { gate, save, greater, noRoom } = mode
  const given = (outcome: Outcome | undefined): Outcome | undefined =>
    outcome && !whyNotGiven(outcome, mode) ? outcome : undefined
  const fitted = <Given extends Consequence>(each: Given): Given => ({
    ...(given(each.outcome) ? each : withConsequence(each, fallback)),
    ...(!save && { savesAgain: undefined }),
  })
  const savesAtFirst = save && save.success !== 'later'
  const canMiss = gate?.kind === 'table' || gate?.kind === 'dc'
  const bands = mode.bands.map((band) => ({
    ...fitted(band),
    gate: canMiss ? band.gate : undefined,
    saved: savesAtFirst && band.saved && given(band.saved.outcome) ? band.saved : undefined,
    failedBadly: savesAtFirst && band.failedBadly ? fitted(band.failedBadly) : undefined,
  }))
  return {
    ...mode,
    bands,
    noRoom: given(noRoom),
    greater: greater && { ...greater, outcome: given(greater.outcome) },
  }
}

export function withGate(mode: ModeData, kind: Gate['kind'] | null): ModeData {
  const { id, label, verb, energy, living } = mode
  if (kind === 'bolster')
    return { id, label, verb, energy, living, gate: GATES.bolster, bands: [{ outcome: 'bolstered' }] }
  return mended({ ...mode, gate: kind ? GATES[kind] : undefined })
}

export function withSave(mode: ModeData, save: Partial<SaveData> | null): ModeData {
  const success = mode.amount?.as === 'damage' ? 'half' : 'negates'
  const usual: SaveData = { kind: 'will', dc: '10 + L / 2 + Cha', success }
  return mended({ ...mode, save: save ? { ...usual, ...mode.save, ...save } : undefined })
}

export function withAmount(mode: ModeData, as: AmountData['as'] | null): ModeData {
  const amount = as ? AMOUNTS[as] : undefined
  if (as === 'healing')
    return mended({ ...mode, amount, save: undefined, skips: undefined, bands: [{ outcome: 'healed' }] })
  const save: ModeData['save'] =
    mode.save?.success === 'half' ? { ...mode.save, success: 'negates' } : mode.save
  return mended({ ...mode, amount, save }, as === 'damage' ? 'damaged' : 'turned')
}

const USUAL_TESTS: Record<BandTest['term'], Omit<BandTest, 'term'>> = {
  margin: { is: 'at least', value: '5' },
  die: { is: 'exactly', value: '20' },
  check: { is: 'at least', value: '20' },
  level: { is: 'at least', value: '2 × HD' },
  charisma: { is: 'above', value: 'its Cha' },
  hitDice: { is: 'at most', value: 'L / 2' },
  weight: { is: 'at most', value: 'L / 2' },
  resistance: { is: 'exactly', value: '0' },
  cr: { is: 'at most', value: 'L / 2' },
  hp: { is: 'at most', value: '5 × L' },
  itsCharisma: { is: 'below', value: 'Cha' },
}

/** The comparison stays between terms that are compared alike, such as weight and Hit Dice. */
export function withTerm(test: BandTest, term: BandTest['term']): BandTest {
  return { ...(USUAL_TESTS[term].value === USUAL_TESTS[test.term].value ? test : USUAL_TESTS[term]), term }
}

export function usualTest({ gate }: ModeData): BandTest {
  const term = gate?.kind === 'dc' ? 'margin' : 'hitDice'
  return { term, ...USUAL_TESTS[term] }
}

function fitsEveryone({ gate = 'passed', when, kinds }: Band): boolean {
  return gate !== 'missed' && !when?.length && !kinds?.length
}

/** Where a new band can be reached: last, unless the last takes everyone. */
export function placeOfNewBand({ bands }: ModeData): number {
  const last = bands.at(-1)
  return last && fitsEveryone(last) ? bands.length - 1 : bands.length
}

export function moved<Item>(items: readonly Item[], from: number, to: number): Item[] {
  const rest = items.filter((_, index) => index !== from)
  return [...rest.slice(0, to), items[from]!, ...rest.slice(to)]
}
