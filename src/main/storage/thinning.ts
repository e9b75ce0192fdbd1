import type { Backup } from '@shared/ipc/workspace'

const DAY = 24 * 60 * 60 * 1000
const ALWAYS_KEPT = 10
const SAFETY_COPIES_KEPT = 30 * DAY

/** Up to each age, one backup stands for a span of this length. */
const TIERS = [
  { age: 14 * DAY, span: DAY },
  { age: 90 * DAY, span: 7 * DAY },
  { age: 730 * DAY, span: 30 * DAY },
  { age: Infinity, span: 365 * DAY },
]

/** Which of the backups, given newest first, can go. A damaged backup never displaces a sound one. */
export function surplus<Item extends Backup>(backups: readonly Item[], now: number): Item[] {
  const filled = new Set<string>()
  return backups.filter((backup, place) => {
    const at = Date.parse(backup.at)
    const span = TIERS.find(({ age }) => now - at < age)?.span ?? DAY
    const slot = `${span}/${Math.floor(at / span)}/${backup.sound}`
    const standsForSpan = !filled.has(slot)
    filled.add(slot)
    const safetyCopy = ['restore', 'migration'].includes(backup.reason) && now - at < SAFETY_COPIES_KEPT
    return !(place < ALWAYS_KEPT || standsForSpan || safetyCopy)
  })
}
