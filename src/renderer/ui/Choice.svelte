<!-- @component One of a few values, side by side: a radio group that reads as a row of buttons. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string
    value: Value
    options: readonly { value: Value; label: string }[]
    onchange?: (value: Value) => void
  }

  let { label, value = $bindable(), options, onchange }: Props = $props()
  const name = $props.id()

  function choose(chosen: Value): void {
    value = chosen
    onchange?.(chosen)
  }
</script>

<div role="radiogroup" aria-label={label}>
  {#each options as option (option.value)}
    <label class={{ chosen: option.value === value }}>
      <input type="radio" {name} checked={option.value === value} onchange={() => choose(option.value)} />
      {option.label}
    </label>
  {/each}
</div>

<style>
  div {
    display: inline-flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  label {
    position: relative;
    padding: 3px 10px;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    color: var(--muted);
  }

  .chosen {
    border-color: var(--accent-ink);
    background: var(--selected);
    color: var(--ink);
  }

  label:has(:focus-visible) {
    outline: 2px solid var(--accent-ink);
    outline-offset: 1px;
  }

  label input[type='radio'] {
    position: absolute;
    width: 100%;
    height: 100%;
    cursor: pointer;
    inset: 0;
    opacity: 0;
  }
</style>
