<script lang="ts">
  import { playNight } from '@shared/campaign/handlers/time'
  import { preview } from '@shared/campaign/preview'
  import { wordLevelsLost } from '@shared/combat/lost-levels'
  import type { Campaign } from '@shared/model/campaign'
  import FigureField from '../../views/resolve/FigureField.svelte'
  import ResultLine from '../../views/resolve/ResultLine.svelte'
  import SaveLine from '../../views/resolve/SaveLine.svelte'
  import { TypedThrows } from '../../views/resolve/typed-throws.svelte'
  import VerdictChoice from '../../views/resolve/VerdictChoice.svelte'
  import CommandDialog from '../common/CommandDialog.svelte'
  import { beginDay } from './begin-day'

  let { campaign, onclose }: { campaign: Campaign; onclose: () => void } = $props()

  const throws = new TypedThrows()
  const played = $derived.by(() => {
    const tray = throws.tray()
    return { tray, saves: preview(campaign, (draft) => playNight(draft, tray)).report ?? [] }
  })
  const news = $derived(wordLevelsLost(played.saves))
</script>

<CommandDialog
  title="A new day: negative levels"
  verb="Begin the day"
  width="32rem"
  send={() => beginDay(played.tray.used, news)}
  {onclose}
>
  <p class="muted">
    Each goes either way. A failed Fortitude save costs a level. Type a player’s total, or leave it to be
    rolled.
  </p>
  <div>
    {#each played.saves as { key, label, dc, save, verdict }, place (key)}
      {const against = $derived(
        `negative level ${played.saves.slice(0, place + 1).filter((each) => each.label === label).length}`,
      )}
      <div class="level">
        {#if save}
          <SaveLine {throws} {save} who={label} {against}><b class="serif">{label}</b>, {against}</SaveLine>
        {:else}
          <ResultLine working="Its DC is not known. Type it, or say how the save went.">
            <b class="serif">{label}</b>, {against}
            {#snippet outcome()}<VerdictChoice
                {throws}
                {verdict}
                of="{label}’s save against {against}"
              />{/snippet}
          </ResultLine>
        {/if}
        <FigureField
          {throws}
          kind="totals"
          key="{key}/dc"
          label="DC of {label}’s {against}"
          caption="DC"
          shown={dc ?? '?'}
          min={1}
          max={999}
        />
      </div>
    {/each}
  </div>
  <p aria-live="polite"><b>{news || 'No level is lost.'}</b></p>
</CommandDialog>

<style>
  .level {
    display: grid;
    align-items: start;
    gap: var(--space-3);
    grid-template-columns: minmax(0, 1fr) auto;
  }
</style>
