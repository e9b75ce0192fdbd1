import { registerActions } from '../state/actions'
import { registerCatalogue } from '../state/catalogues'
import type { Feature } from '../state/feature'
import { registerFileTaker } from '../state/files'
import { registerPanes } from '../state/panes'
import { registerFillers } from '../state/slots'
import { workspace } from '../state/workspace.svelte'
import { shellActions } from './shell-actions'

const features = Object.values(
  import.meta.glob<Feature>('../features/*/feature.ts', { eager: true, import: 'default' }),
)

registerActions(
  [...shellActions, ...features.flatMap((feature) => feature.actions ?? [])],
  () => workspace.campaign !== null,
)

for (const { panes = {}, slots = {}, catalogue, takesFile } of features) {
  registerPanes(panes)
  registerFillers(slots)
  if (catalogue) registerCatalogue(catalogue)
  if (takesFile) registerFileTaker(takesFile)
}

export const screenLoaders: NonNullable<Feature['screens']> = Object.assign(
  {},
  ...features.map(({ screens }) => screens),
)
export const overlays = features.flatMap((feature) => feature.overlay ?? [])
