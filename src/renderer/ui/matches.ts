import uFuzzy from '@leeoniya/ufuzzy'

const fuzzy = new uFuzzy({
  unicode: true,
  interSplit: "[^\\p{L}\\d']+",
  intraSplit: '\\p{Ll}\\p{Lu}',
  intraBound: '\\p{L}\\d|\\d\\p{L}|\\p{Ll}\\p{Lu}',
  intraChars: "[\\p{L}\\d']",
  intraContr: "'\\p{L}{1,2}\\b",
})

/** The items whose label holds the typed words, best first. A label typed in full is always the first. */
export function matching<Item extends { label: string }>(items: Item[], typed: string): Item[] {
  const query = typed.trim().toLowerCase()
  if (!query) return items
  const labels = items.map(({ label }) => label)
  const [, info, order] = fuzzy.search(labels, query)
  const ranked = order?.map((place) => items[info!.idx[place]!]!) ?? []
  return [...new Set([...items.filter(({ label }) => label.toLowerCase() === query), ...ranked])]
}
