<!-- @component A label that truncates, but keeps its number: that is what tells one ghoul from the next. -->
<script lang="ts">
  let { label }: { label: string } = $props()
  const number = $derived(/ \d+$/.exec(label)?.[0] ?? '')
</script>

<span class="name" title={label}>
  <span class="truncate">{label.slice(0, label.length - number.length)}</span>{number}
</span>

<style>
  .name {
    display: flex;
    white-space: pre;
  }
</style>
