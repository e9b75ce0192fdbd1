<!-- @component The frame of an attempt, before it is applied and after: its title, a body that scrolls, its buttons. -->
<script lang="ts">
  import fileDownIcon from 'lucide-static/icons/file-down.svg?raw'
  import { attemptTitle, type Attempt, type AttemptDice } from '@shared/turning'
  import { scenarioText, type Places } from '@shared/turning/scenario/write'
  import type { Snippet } from 'svelte'
  import { saveTextFile } from '../../state/files'
  import IconButton from '../../ui/IconButton.svelte'

  interface Props {
    attempt: Attempt
    /** Those that a saved scenario replays. */
    dice: AttemptDice | undefined
    /** Asked only when a scenario is saved. */
    places: () => Places | undefined
    head?: Snippet
    children: Snippet
    foot: Snippet
  }

  let { attempt, dice, places, head, children, foot }: Props = $props()
  const name = $derived(attemptTitle(attempt))
</script>

<section aria-label="The attempt">
  <div class="head stack">
    <div class="row">
      <h2 class="grow">{name}</h2>
      <IconButton
        label="Save as a scenario file"
        icon={fileDownIcon}
        compact
        onclick={() =>
          saveTextFile({ name, extension: 'json', text: scenarioText(attempt, dice, name, places()) })}
      />
    </div>
    {@render head?.()}
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="body" tabindex="0">{@render children()}</div>
  <div class="foot row wrap">{@render foot()}</div>
</section>

<style>
  section {
    display: flex;
    height: 100%;
    flex-direction: column;
  }

  section > div {
    position: relative;
    padding: var(--space-2) var(--space-4);
  }

  h2 {
    overflow-wrap: anywhere;
  }

  .head {
    max-height: 55%;
    flex: none;
    gap: var(--space-2);
    overflow: auto;
  }

  .body {
    min-height: 0;
    flex: 1;
    border-block: 1px solid var(--rule);
    overflow: auto;
    outline-offset: -2px;
  }
</style>
