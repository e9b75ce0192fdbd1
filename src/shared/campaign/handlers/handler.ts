import type { Campaign } from '../../model/campaign'
import type { CommandOf, SingleCommand } from '../commands'

/** Each changes a draft of the campaign, and returns the words that follow "Undo". */
export type Handlers = {
  [Type in SingleCommand['type']]: (campaign: Campaign, command: CommandOf<Type>) => string
}
