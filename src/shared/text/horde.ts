import { listed } from './format'

/** Fewer than this read better by name. */
const HORDE = 4

/** "1–5, 7, 8". */
function runsOf(numbers: number[]): string {
  const runs: number[][] = []
  for (const number of [...numbers].sort((a, b) => a - b)) {
    if (runs.at(-1)?.at(-1) === number - 1) runs.at(-1)!.push(number)
    else runs.push([number])
  }
  return runs.map((run) => (run.length > 2 ? `${run[0]}–${run.at(-1)}` : run.join(', '))).join(', ')
}

/** As `listed`, but a horde is named once: "Wight and Zombie 1–5, 7 (10 damage)". */
export function listedByKind(labels: readonly string[]): string {
  const kinds = new Map<string, { labels: string[]; numbers: number[]; name: string; aside: string }>()
  for (const label of labels) {
    const [, name = label, number, aside = ''] = /^(.+) (\d{1,4})( \([^()]*\))?$/.exec(label) ?? []
    const key = number ? `${name}\n${aside}` : `${label}\n\n${kinds.size}`
    const kind = kinds.get(key) ?? { labels: [], numbers: [], name, aside }
    kind.labels.push(label)
    kind.numbers.push(Number(number))
    kinds.set(key, kind)
  }
  const hordes = [...kinds.values()].filter((kind) => kind.labels.length >= HORDE)
  const inHordes = new Set(hordes.flatMap((horde) => horde.labels))
  return listed([
    ...labels.filter((label) => !inHordes.has(label)),
    ...hordes.map(({ name, numbers, aside }) => `${name} ${runsOf(numbers)}${aside}`),
  ])
}
