<script lang="ts">
  import { playTime, type Passing } from '@shared/campaign/handlers/time'
  import { preview } from '@shared/campaign/preview'
  import { roundsTyped, wordRounds } from '@shared/combat/spans'
  import { seededRandom } from '@shared/dice/dice'
  import type { Campaign } from '@shared/model/campaign'
  import { listed } from '@shared/text/format'
  import { fight } from '../../state/fight.svelte'
  import { notify } from '../../state/notices.svelte'
  import { workspace } from '../../state/workspace.svelte'
  import SpanField from '../../views/SpanField.svelte'
  import CommandDialog from '../common/CommandDialog.svelte'

  let { campaign, onclose }: { campaign: Campaign; onclose: () => void } = $props()

  const seed = Math.random() * 2 ** 31
  let span = $state('10 min')

  const rounds = $derived(roundsTyped(span, seededRandom(seed)) ?? 1)
  const passings = $derived(preview(campaign, (draft) => playTime(draft, rounds)).report ?? [])

  function words({ ended, healed, dying }: Passing): string {
    const over = ended.length > 0 && `${listed(ended).toLowerCase()} ${ended.length > 1 ? 'end' : 'ends'}`
    return [over, healed > 0 && `heals ${healed}`, dying && 'is dying, and nothing is rolled for that']
      .filter(Boolean)
      .join('; ')
  }

  async function send(): Promise<boolean> {
    const passed = await workspace.dispatch({ type: 'passTime', rounds })
    if (passed && !fight.running) notify(`Time passes: ${wordRounds(rounds)}.`)
    return passed
  }
</script>

<CommandDialog title="Time passes" verb="Let it pass" {send} {onclose}>
  <SpanField
    label="How long"
    width="9rem"
    required="Type how long, such as 10 min."
    hint="Rounds, min or h"
    bind:value={span}
  />
  <ul class="plain" aria-label="What it changes" aria-live="polite">
    {#each passings as passing (passing.id)}
      <li><b class="serif">{passing.label}:</b> {words(passing)}</li>
    {:else}
      <li class="muted">Nothing ends in {wordRounds(rounds)}.</li>
    {/each}
  </ul>
</CommandDialog>
