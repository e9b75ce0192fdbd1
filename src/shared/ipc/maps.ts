import * as z from 'zod'
import type { BattleMap } from '../model/map'
import { channel } from './channel'

/** A Universal VTT file is a whole map. A bare picture waits for the DM to line its grid up. */
export type MapRead =
  { kind: 'map'; map: BattleMap; caveat: string | null } | { kind: 'picture'; name: string; file: string }

export const mapChannels = {
  /** Stores the picture beside the open campaign, and changes nothing in it. */
  readMap: channel(
    z.object({ name: z.string().max(1000), bytes: z.instanceof(Uint8Array) }),
  ).answers<MapRead>(),
}
