/** A long list that the palette searches once the DM types, such as the spells. */
export interface Catalogue {
  load: () => Promise<void>
  entries: () => { label: string; note: string; run: () => unknown }[]
}

const registry: Catalogue[] = []

export function registerCatalogue(catalogue: Catalogue): void {
  registry.push(catalogue)
}

export function allCatalogues(): readonly Catalogue[] {
  return registry
}
