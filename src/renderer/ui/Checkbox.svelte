<script lang="ts">
  interface Props {
    label: string
    checked: boolean
    hint?: string
    onchange?: (checked: boolean) => void
    disabled?: boolean
  }

  let { label, checked = $bindable(), hint, onchange, disabled }: Props = $props()
  const id = $props.id()

  function set(next: boolean): void {
    checked = next
    onchange?.(next)
  }
</script>

<div class="checkbox">
  <input
    {id}
    type="checkbox"
    {disabled}
    aria-describedby={hint && `${id}-hint`}
    bind:checked={() => checked, set}
  />
  <label for={id}>{label}</label>
  {#if hint}<p id="{id}-hint" class="muted small">{hint}</p>{/if}
</div>

<style>
  .checkbox {
    display: grid;
    min-height: 24px;
    align-content: center;
    align-items: baseline;
    column-gap: 6px;
    grid-template-columns: auto 1fr;
  }

  input {
    translate: 0 2px;
  }

  p {
    grid-column: 2;
  }
</style>
