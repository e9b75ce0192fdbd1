<script lang="ts">
  import { LIMITS } from '@shared/model/limits'
  import type { Snippet } from 'svelte'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import TextField from '../../ui/TextField.svelte'

  interface Props {
    title: string
    /** The word on the button. */
    verb: string
    name?: string
    /** Answers whether the name was taken; if not, the dialog stays. */
    onname: (name: string) => Promise<boolean>
    onclose: () => void
    /** More fields, under the name. */
    children?: Snippet
  }

  let { title, verb, name = '', onname, onclose, children }: Props = $props()
</script>

<Dialog {title} {onclose} onsubmit={async () => (await onname(name)) && onclose()}>
  <TextField label="Name" bind:value={name} required="Type a name." most={LIMITS.name} onfocus={(event) => event.currentTarget.select()} />
  {@render children?.()}
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary">{verb}</Button>
  {/snippet}
</Dialog>
