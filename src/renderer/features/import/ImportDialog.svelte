<!-- @component Takes a file, chosen or dropped, and goes on to its preview. -->
<script lang="ts">
  import { readFiles } from '@shared/bestiary/read/read'
  import type { Harvest } from '@shared/bestiary/read/reading'
  import { Refusal } from '@shared/refusal'
  import { onMount } from 'svelte'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import PreviewDialog from './PreviewDialog.svelte'
  import ReviewDialog from './ReviewDialog.svelte'

  interface Props {
    dropped: File | null
    /** The encounter that a stat block in a text file may join. */
    encounterId: string | null
    onclose: () => void
  }

  let { dropped, encounterId, onclose }: Props = $props()

  let chooser: HTMLInputElement | undefined = $state()
  let name = $state('')
  let refusal = $state('')
  let harvest: Harvest | null = $state.raw(null)

  async function read(file: File | undefined): Promise<void> {
    if (!file) return
    name = file.name
    refusal = ''
    try {
      harvest = await readFiles([file])
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof DOMException)) throw error
      refusal = error instanceof Refusal ? error.message : `${name} cannot be opened as a file.`
      // So that the same file, once mended, can be chosen again.
      if (chooser) chooser.value = ''
    }
  }

  // The chooser opens only after a click or a key in the page, so from the system's menu it takes the button.
  onMount(() => void (dropped ? read(dropped) : chooser?.click()))
</script>

{#if !harvest}
  <Dialog title="Import monsters" {onclose}>
    <p>
      Choose a CSV, TSV or JSON file, or drop one on the window. A sheet needs a column for the name and one
      for Hit Dice.
    </p>
    {#if refusal}<p class="error" role="alert">{refusal}</p>{:else if name}<p role="status">
        Reading {name}…
      </p>{/if}
    <input
      type="file"
      hidden
      accept=".csv,.tsv,.json,.txt,.md"
      bind:this={chooser}
      onchange={() => read(chooser?.files?.[0])}
    />
    {#snippet footer()}
      <Button onclick={onclose}>Cancel</Button>
      <Button variant="primary" autofocus onclick={() => chooser?.click()}>Choose a file</Button>
    {/snippet}
  </Dialog>
{:else if harvest.form === 'text'}
  <ReviewDialog {harvest} {encounterId} {onclose} />
{:else}
  <PreviewDialog title="Import {name}" {harvest} {onclose} />
{/if}
