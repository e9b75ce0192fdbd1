<!-- @component An outcome's colour, icon and word, which always go together. -->
<script lang="ts">
  import type { Outcome } from '@shared/model/rules'
  import { capitalised } from '@shared/text/format'
  import { colourOf, iconOf } from './outcomes'
  import Icon from '../ui/Icon.svelte'

  let { outcome, after = '' }: { outcome: Outcome; after?: string } = $props()
</script>

<span style:color={colourOf(outcome)}>
  <Icon svg={iconOf(outcome)} size={14} />{capitalised(outcome)}{after}
</span>

<style>
  span {
    font-weight: 600;
    white-space: nowrap;
  }

  span :global(.icon) {
    margin-right: var(--space-1);
    vertical-align: -2px;
  }
</style>
