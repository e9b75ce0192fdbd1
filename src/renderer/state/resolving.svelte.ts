import type { Trait } from '@shared/model/monster'
import { fight } from './fight.svelte'

/** What the pane of damage, healing and saves opens on. */
export interface LineStart {
  as: 'damage' | 'healing'
  /** A special attack whose DC was clicked, and whose it is. */
  cause?: { sourceId: string; trait: Trait }
}

/** Each is a new object, so that a pane that is open already begins afresh. */
class Starts {
  line: LineStart = $state.raw({ as: 'damage' })
  attack: { asPack: boolean } = $state.raw({ asPack: false })
}

export const starts = new Starts()

export function beginLine(start: LineStart): void {
  starts.line = start
  fight.show('line')
}

export function beginAttack(asPack: boolean): void {
  starts.attack = { asPack }
  fight.show('attack')
}
