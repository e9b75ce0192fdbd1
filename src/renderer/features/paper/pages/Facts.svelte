<!-- @component Labels in bold with their texts, running on as one paragraph. -->
<script lang="ts">
  import type { Fact } from '@shared/sheet/stat-block'

  let { facts }: { facts: Fact[] } = $props()
</script>

<p>
  {#each facts as { label, text }, index (index)}<span><b>{label}</b>&nbsp;{`${text} `}</span>{/each}
</p>

<style>
  p {
    white-space: pre-line;
  }

  span:not(:last-child) {
    margin-right: 2pt;
  }
</style>
