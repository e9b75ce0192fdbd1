<!-- @component Labels in bold with their texts, running on as one paragraph. `mark` follows each label. -->
<script lang="ts">
  import type { Fact } from '@shared/sheet/stat-block'

  let { facts, mark = ':' }: { facts: Fact[]; mark?: string } = $props()
</script>

<p>
  {#each facts as { label, text }, index (index)}<span><b>{label}{mark}</b>&nbsp;{`${text} `}</span>{/each}
</p>

<style>
  p {
    white-space: pre-line;
  }

  span:not(:last-child) {
    margin-right: 2pt;
  }
</style>
