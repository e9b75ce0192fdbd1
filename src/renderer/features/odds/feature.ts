import type { Feature } from '../../state/feature'

export default { screens: { odds: () => import('./OddsScreen.svelte') } } satisfies Feature
