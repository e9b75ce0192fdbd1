import type { Adventure } from '../model/adventure'
import type { Campaign } from '../model/campaign'
import type { Encounter } from '../model/encounter'

/** In the adventure's order. */
export function encountersIn({ encounters }: Campaign, { encounterIds }: Adventure): Encounter[] {
  return encounterIds.flatMap((id) => encounters.find((each) => each.id === id) ?? [])
}

export function looseEncounters({ encounters, adventures }: Campaign): Encounter[] {
  const placed = new Set(adventures.flatMap(({ encounterIds }) => encounterIds))
  return encounters.filter(({ id }) => !placed.has(id))
}

/** "Ghoul ×3 · Wight". */
export function wordFoes({ monsters, combatants }: Encounter): string {
  const foes = monsters.flatMap(({ id, name }) => {
    const count = Object.values(combatants).filter(
      (each) => each.kind === 'monster' && each.monsterId === id,
    ).length
    return count ? [count > 1 ? `${name} ×${count}` : name] : []
  })
  return foes.join(' · ') || 'No monsters yet'
}

/** As the list of encounters has them: adventure by adventure, and then the rest. */
export function inPrintOrder(campaign: Campaign): Encounter[] {
  return [
    ...campaign.adventures.flatMap((each) => encountersIn(campaign, each)),
    ...looseEncounters(campaign),
  ]
}
