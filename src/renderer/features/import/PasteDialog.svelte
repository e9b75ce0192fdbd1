<!-- @component Takes text, and goes on to its review as soon as there is a stat block in it. -->
<script lang="ts">
  import { readPaste } from '@shared/bestiary/read/read'
  import type { Harvest } from '@shared/bestiary/read/reading'
  import { LIMITS } from '@shared/model/limits'
  import { Refusal } from '@shared/refusal'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import TextField from '../../ui/TextField.svelte'
  import PreviewDialog from './PreviewDialog.svelte'
  import ReviewDialog from './ReviewDialog.svelte'

  let { encounterId, pasted, onclose }: { encounterId: string | null; pasted: string; onclose: () => void } =
    $props()

  let text = $state('')
  let refusal = $state('')
  let harvest: Harvest | null = $state.raw(null)

  function read(source: string): void {
    // Laying out text past the limit would stall the window.
    if (source.length <= LIMITS.pasteBytes) text = source
    try {
      harvest = readPaste(source)
      refusal = ''
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      refusal = error.message
    }
  }

  /** A paste that would be the whole text is read at once. */
  function paste(event: ClipboardEvent & { currentTarget: HTMLInputElement }): void {
    const { selectionStart, selectionEnd, value } = event.currentTarget
    const source = event.clipboardData?.getData('text/plain') ?? ''
    const whole = (selectionEnd ?? 0) - (selectionStart ?? 0) === value.length
    if (!whole && source.length <= LIMITS.pasteBytes) return
    event.preventDefault()
    // The field lets go of what was typed in it only when it is left.
    event.currentTarget.blur()
    read(source)
    event.currentTarget.focus()
  }

  // svelte-ignore state_referenced_locally
  if (pasted) read(pasted)
</script>

{#if !harvest}
  <Dialog title="Paste a stat block" width="40rem" {onclose} onsubmit={() => read(text)}>
    <TextField
      label="Stat block"
      rows={16}
      hint="One creature or several, from a book, a module, a wiki, a PDF or a spreadsheet."
      error={refusal}
      bind:value={text}
      onpaste={paste}
    />
    {#snippet footer()}
      <Button onclick={onclose}>Cancel</Button>
      <Button type="submit" variant="primary">Read it</Button>
    {/snippet}
  </Dialog>
{:else if harvest.readings.length > 0 && (harvest.form === 'text' || encounterId)}
  <ReviewDialog {harvest} source={text} {encounterId} onback={() => (harvest = null)} {onclose} />
{:else}
  <PreviewDialog title="Import the pasted list" {harvest} {onclose} />
{/if}
