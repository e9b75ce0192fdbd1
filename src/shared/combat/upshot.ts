import { signed } from '../text/format'
import { isDown } from './attacks/parties'
import { conditionLabel } from './conditions'
import { afresh, type Being } from './creatures'
import { isGrave, type Health } from './health'

/** How a creature comes out of an attack, a spell or a line of damage. */
export interface Upshot {
  id: string
  label: string
  hpBefore: number | null
  hp: number | null
  /** The change in its wounds, for one whose player keeps the count. */
  damage: number
  nonlethal: number
  health: Health
  falls: boolean
  /** The conditions that are new. */
  gained: string[]
}

/** Notes how these stand in a draft. The function that it returns says what has become of them since. */
export function watchUpshots(targets: readonly Being[]): () => Upshot[] {
  const labelsOf = ({ vitals }: Being): string[] => vitals.conditions.map(conditionLabel)
  const before = targets.map((target) => ({ target, ...target.vitals, labels: labelsOf(target) }))
  return () =>
    before.map(({ target, damage, nonlethal, labels }) => {
      const now = afresh(target)
      return {
        id: now.id,
        label: now.label,
        hpBefore: target.hp,
        hp: now.hp,
        damage: now.vitals.damage - damage,
        nonlethal: now.vitals.nonlethal - nonlethal,
        health: now.health,
        falls: isDown(now) && !isDown(target),
        gained: now.out ? [] : labelsOf(now).filter((label) => !labels.includes(label)),
      }
    })
}

/** "38 → 29 hp, paralyzed". */
export function wordUpshot({ hpBefore, hp, damage, nonlethal, health, gained }: Upshot): string {
  const number = (value: number | null): string => String(value).replace('-', '−')
  const count =
    hp === null
      ? damage !== 0 && `${signed(-damage)} hp`
      : hp !== hpBefore && `${number(hpBefore)} → ${number(hp)} hp`
  const changes = [
    count,
    nonlethal > 0 && `${nonlethal} nonlethal`,
    isGrave(health) && health,
    ...gained.map((each) => each.toLowerCase()),
  ]
  return changes.filter(Boolean).join(', ') || 'no change'
}
