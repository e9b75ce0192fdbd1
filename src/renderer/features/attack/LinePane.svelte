<script lang="ts">
  import type { FightProps } from '../../state/panes'
  import { starts } from '../../state/resolving.svelte'
  import LineForm from './LineForm.svelte'

  let { campaign, encounter }: FightProps = $props()
</script>

{#key starts.line}<LineForm {campaign} {encounter} {...starts.line} />{/key}
