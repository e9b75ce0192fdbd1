<!-- @component Something that holds or does not, with the key that switches it. -->
<script lang="ts">
  interface Props {
    label: string
    key?: string
    on: boolean
    onchange: (on: boolean) => void
  }

  let { label, key, on, onchange }: Props = $props()
</script>

<label class={['small', { on }]} title={label}>
  <input type="checkbox" aria-keyshortcuts={key} bind:checked={() => on, onchange} />
  {#if key}<kbd aria-hidden="true">{key}</kbd>{/if}
  <span class="truncate">{label}</span>
</label>

<style>
  label {
    position: relative;
    display: inline-flex;
    max-width: 11rem;
    min-height: 24px;
    align-items: center;
    gap: var(--space-1);
    padding: 0 6px;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    color: var(--muted);
  }

  label:hover {
    background: var(--hover);
  }

  label.on {
    border-color: var(--accent-ink);
    background: var(--selected);
    color: var(--ink);
  }

  label:has(:focus-visible) {
    outline: 2px solid var(--accent-ink);
    outline-offset: 1px;
  }

  label input[type='checkbox'] {
    position: absolute;
    width: 100%;
    height: 100%;
    cursor: pointer;
    inset: 0;
    opacity: 0;
  }

  kbd {
    padding: 0;
    border: 0;
    color: var(--accent-ink);
    font-weight: 700;
  }
</style>
