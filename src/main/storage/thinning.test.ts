import { expect, it } from 'vitest'
import type { Backup } from '@shared/ipc/workspace'
import { surplus } from './thinning'

const DAY = 86_400_000
const START = Date.UTC(2027, 0, 1)

function backupAt(time: number, more: Partial<Backup> = {}): Backup {
  const at = new Date(time).toISOString()
  return {
    id: String(time),
    at,
    reason: 'opened',
    name: null,
    day: null,
    monsters: null,
    sound: true,
    ...more,
  }
}

it('keeps few of ten years of daily backups, and some of every age', () => {
  let kept: Backup[] = []
  let now = START
  for (; now < START + 3650 * DAY; now += DAY) {
    kept.unshift(backupAt(now))
    const going = surplus(kept, now)
    kept = kept.filter((backup) => !going.includes(backup))
  }
  const ages = kept.map(({ at }) => (now - Date.parse(at)) / DAY)
  expect(kept.length).toBeLessThan(65)
  expect(ages.slice(0, 14)).toEqual(Array.from({ length: 14 }, (_, day) => day + 1))
  for (const age of [30, 90, 365, 1000, 3000])
    expect(ages.some((one) => one > age && one < age * 1.5)).toBe(true)
})

it('keeps the last sound backup, and one from before a restore, under any number of others', () => {
  const damaged = Array.from({ length: 30 }, (_, place) => backupAt(START + 100 - place, { sound: false }))
  const precious = [backupAt(START + 2), backupAt(START + 1, { reason: 'restore' })]
  expect(surplus([...damaged, ...precious], START + 200)).toEqual(damaged.slice(10))
})
