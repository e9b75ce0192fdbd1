import type { Feature } from '../../state/feature'
import { creatureActions } from './creature-actions'
import { encounterActions } from './encounter-actions'
import { turnActions } from './turn-actions'
import { adventureActions } from './adventure-actions'

export default {
  actions: [...turnActions, ...encounterActions, ...adventureActions, ...creatureActions],
} satisfies Feature
