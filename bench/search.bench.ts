import { bundledMonsters } from '../src/shared/bestiary/bundled'
import { indexMonsters } from '../src/shared/bestiary/search'

const MONSTERS = 10_000
const FRAME_MS = 16
const PLACES = ['Barrow', 'Crypt', 'Fen', 'Ash', 'Rime', 'Gallows', 'Tide']
const TYPED = [
  'ghoul',
  'ogre zombie',
  'barrow wight 12',
  'skeletn',
  'undead',
  'dire wlof',
  'no such creature',
]

function timed(work: () => unknown): number {
  const start = performance.now()
  work()
  return performance.now() - start
}

export default async function searchBench() {
  const bundled = bundledMonsters()
  const monsters = Array.from({ length: MONSTERS }, (_, n) => {
    const base = bundled[n % bundled.length]!
    return { ...base, id: `monster-${n}`, name: `${PLACES[n % PLACES.length]} ${base.name} ${n}` }
  })
  let search = indexMonsters([])
  const indexing = timed(() => (search = indexMonsters(monsters)))
  const keystrokes = TYPED.flatMap((text) => [...text].map((_, end) => text.slice(0, end + 1)))
  const times = keystrokes.map((text) => timed(() => search({ text }))).sort((a, b) => a - b)
  return [
    {
      measure: 'Search of 10,000 monsters, 95th percentile',
      value: times[Math.floor(times.length * 0.95)]!,
      unit: 'ms',
      limit: FRAME_MS,
      detail: `${times.length} keystrokes, misspelt ones too; the slowest took ${times.at(-1)!.toFixed(1)} ms`,
    },
    { measure: 'Indexing 10,000 monsters, once for each change to them', value: indexing, unit: 'ms' },
  ]
}
