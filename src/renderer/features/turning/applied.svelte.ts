import type { Campaign } from '@shared/model/campaign'
import type { Attempt, AttemptResult } from '@shared/turning'
import type { Places } from '@shared/turning/scenario/write'
import { fight } from '../../state/fight.svelte'
import { workspace } from '../../state/workspace.svelte'

export interface Applied {
  attempt: Attempt
  result: AttemptResult
  places: Places | undefined
}

let last: (Applied & { entryId?: string }) | null = $state.raw(null)

/** Call once main has entered it in the ledger. */
export function showApplied(applied: Applied): void {
  last = { ...applied, entryId: workspace.campaign?.ledger.at(-1)?.id }
  fight.show('applied')
}

/** The attempt just made, for the DM to read out, unless it has been undone. */
export function appliedAttempt({ ledger }: Campaign): Applied | null {
  return last && ledger.at(-1)?.id === last.entryId ? last : null
}
