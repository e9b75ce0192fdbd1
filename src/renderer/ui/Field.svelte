<script lang="ts" module>
  export interface FieldProps {
    label: string
    /** Keeps the label for screen readers alone. */
    hideLabel?: boolean
    hint?: string
    error?: string
    /** The control's width, as CSS. Without it the control fills its place. */
    width?: string
  }

  export interface ControlAttributes {
    id: string
    'aria-invalid': boolean
    'aria-describedby': string | undefined
    style: string
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props extends FieldProps {
    children: Snippet<[ControlAttributes]>
  }

  let { label, hideLabel = false, hint, error, width, children }: Props = $props()
  const id = $props.id()
</script>

<div class={['field', { fills: !width }]}>
  <label for={id} class={hideLabel ? 'visually-hidden' : 'muted small'}>{label}</label>
  {@render children({
    id,
    'aria-invalid': Boolean(error),
    'aria-describedby': error || hint ? `${id}-note` : undefined,
    style: `width: ${width ?? '100%'}`,
  })}
  {#if error}
    <p id="{id}-note" class="error" role="alert">{error}</p>
  {:else if hint}
    <p id="{id}-note" class="muted small">{hint}</p>
  {/if}
</div>

<style>
  .field {
    position: relative;
    display: flex;
    min-width: 0;
    flex-direction: column;
    gap: 2px;
  }

  :global(.fields) > .fills,
  :global(.row) > .fills {
    flex: 1 1 9rem;
  }

  .field:not(.fills) p {
    max-width: 14rem;
  }
</style>
