<script lang="ts">
  import printerIcon from 'lucide-static/icons/printer.svg?raw'
  import type { Adventure } from '@shared/model/adventure'
  import Button from '../../ui/Button.svelte'
  import { openPreview } from './open-preview'

  let { adventure }: { adventure: Adventure } = $props()
</script>

<Button variant="quiet" compact icon={printerIcon} onclick={() => openPreview(adventure)}>
  Print the booklet
</Button>
