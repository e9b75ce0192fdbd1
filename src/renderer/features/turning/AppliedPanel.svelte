<script lang="ts">
  import { fight } from '../../state/fight.svelte'
  import type { FightProps } from '../../state/panes'
  import Button from '../../ui/Button.svelte'
  import AttemptResult from '../../views/AttemptResult.svelte'
  import ActionButton from '../common/ActionButton.svelte'
  import { appliedAttempt } from './applied.svelte'
  import AttemptFrame from './AttemptFrame.svelte'

  let { campaign }: FightProps = $props()

  const applied = $derived(appliedAttempt(campaign)!)
</script>

<AttemptFrame attempt={applied.attempt} dice={applied.result.dice} places={() => applied.places}>
  <AttemptResult result={applied.result} />
  {#snippet foot()}
    <b class="grow">Applied</b>
    <ActionButton action="undo" variant="quiet">Take it back</ActionButton>
    <Button hint="Esc" onclick={() => fight.show(null)}>Done</Button>
  {/snippet}
</AttemptFrame>
