import type { PoolUses, Tally } from '../turners/uses'

/** A run of boxes to strike out, the first `struck` of them already. */
export interface Boxes {
  count: number
  struck: number
}

export interface HitPointBoxes extends Boxes {
  /** Hit points to a box. */
  each: number
}

export interface UseBoxes extends Boxes {
  label: string
  /** "3 of 5 left today". */
  text: string
}

const MOST_BOXES = 100
const BOX_VALUES = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000]

/** A box is struck only once it is wholly lost, so a creature that lives always has one left. */
export function hitPointBoxes(hp: number, maxHp: number): HitPointBoxes {
  const each = BOX_VALUES.find((value) => maxHp / value <= MOST_BOXES) ?? BOX_VALUES.at(-1)!
  const count = Math.ceil(maxHp / each)
  return { count, each, struck: count - Math.max(0, Math.ceil(hp / each)) }
}

export function useBoxes(uses: PoolUses, greaterCounts: boolean): UseBoxes[] {
  const boxes = (label: string, { most, left }: Tally, when: string): UseBoxes => ({
    label,
    count: most,
    struck: most - left,
    text: `${left} of ${most} left ${when}`,
  })
  return [
    boxes('Uses', uses, uses.period === 'day' ? 'today' : 'this encounter'),
    ...(uses.greater && greaterCounts ? [boxes('Greater', uses.greater, 'today')] : []),
  ]
}
