import { capitalised } from '@shared/text/format'
import { outcomesAmong, type Chances } from '@shared/turning/odds'
import { colourOf } from '../outcomes'

/** A chart's legend. Being unaffected is drawn as nothing, so it needs no entry. */
export function legendOf(all: readonly Chances[]): { label: string; colour: string }[] {
  return outcomesAmong(all)
    .filter((outcome) => outcome !== 'unaffected')
    .map((outcome) => ({ label: capitalised(outcome), colour: colourOf(outcome) }))
}
