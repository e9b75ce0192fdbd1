<!-- @component An attempt with chosen dice. It only calls the engine, so it spends nothing and leaves no history. -->
<script lang="ts">
  import dicesIcon from 'lucide-static/icons/dices.svg?raw'
  import { resolveAttempt, type Attempt } from '@shared/turning'
  import Button from '../../ui/Button.svelte'
  import AttemptResult from '../AttemptResult.svelte'
  import DiceFields from './DiceFields.svelte'
  import { AttemptThrow } from './throw.svelte'

  let { attempt }: { attempt: Attempt } = $props()
  const thrown = new AttemptThrow(() => attempt)
</script>

<div class="stack">
  <p class="muted">
    Try any dice; one left empty is rolled. A rehearsal spends no use and leaves no history.
  </p>
  <DiceFields {attempt} {thrown}>
    <Button icon={dicesIcon} onclick={() => thrown.rollAgain()}>Roll the empty dice again</Button>
  </DiceFields>
  {#if thrown.possible}
    <AttemptResult result={resolveAttempt(attempt, thrown.dice)} />
  {:else}
    <p class="muted">The result shows once each field holds a roll that its dice can make.</p>
  {/if}
</div>
