<script lang="ts">
  import { LIMITS } from '@shared/model/limits'
  import type { Snippet } from 'svelte'
  import TextField from '../../ui/TextField.svelte'
  import CommandDialog from './CommandDialog.svelte'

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

<CommandDialog {title} {verb} {onclose} send={() => onname(name)}>
  <TextField
    label="Name"
    bind:value={name}
    required="Type a name."
    most={LIMITS.name}
    onfocus={(event) => event.currentTarget.select()}
  />
  {@render children?.()}
</CommandDialog>
