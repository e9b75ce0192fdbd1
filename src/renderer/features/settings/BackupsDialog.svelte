<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte'
  import Backups from './Backups.svelte'

  let { onclose }: { onclose: () => void } = $props()
</script>

<Dialog title="Backups and deleted campaigns" {onclose} width="44rem">
  <Backups onopened={onclose} />
</Dialog>
