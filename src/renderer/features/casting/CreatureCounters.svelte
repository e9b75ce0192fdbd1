<script lang="ts">
  import type { Row } from '@shared/roster/rows'
  import type { FightProps } from '../../state/panes'
  import Counters from '../common/Counters.svelte'

  let { row }: FightProps & { row: Row } = $props()
</script>

{#if row.character}<Counters character={row.character} />{/if}
