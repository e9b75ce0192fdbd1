<!-- @component The text that a reader could not place. Emptying a piece takes it off the stat block. -->
<script lang="ts">
  import type { Unread } from '@shared/model/casting'
  import { LIMITS } from '@shared/model/limits'
  import TextField from '../../../ui/TextField.svelte'

  let { unread = $bindable() }: { unread: Unread[] } = $props()
</script>

{#each unread as piece, at (at)}
  <TextField
    label={piece.label ? `Unread: ${piece.label}` : 'Unread'}
    hint="Empty this once you have put it in its place."
    rows={2}
    most={LIMITS.notes}
    value={piece.text}
    oninput={(text) => (unread = unread.with(at, { ...piece, text }))}
  />
{/each}
