<!-- @component A dialog that makes one change, and closes once main has taken it. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'

  interface Props {
    title: string
    /** The word on the button. */
    verb: string
    width?: string
    /** Answers whether the change was taken; if not, the dialog stays with all that was typed. */
    send: () => Promise<boolean>
    onclose: () => void
    children: Snippet
  }

  let { verb, send, onclose, ...dialog }: Props = $props()
</script>

<Dialog {...dialog} {onclose} onsubmit={async () => (await send()) && onclose()}>
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary">{verb}</Button>
  {/snippet}
</Dialog>
