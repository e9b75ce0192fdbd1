import type { Feature } from '../../state/feature'

export default {
  screens: { odds: () => import('./OddsScreen.svelte') },
  slots: { 'below-site': { load: () => import('./EncounterOdds.svelte') } },
} satisfies Feature
