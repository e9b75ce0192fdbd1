import type { Feature } from '../../state/feature'

export default { screens: { rules: () => import('./RulesScreen.svelte') } } satisfies Feature
