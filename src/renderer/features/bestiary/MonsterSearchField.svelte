<!-- @component The field that searches, and steers, a MonsterList. -->
<script lang="ts">
  import { LIMITS } from '@shared/model/limits'
  import Field from '../../ui/Field.svelte'

  interface Props {
    label: string
    value: string
    listId: string
    /** Whether the list has rows. */
    expanded: boolean
    onkeydown: (event: KeyboardEvent) => void
    oninput: () => void
  }

  let { label, value = $bindable(), listId, expanded, onkeydown, oninput }: Props = $props()
  let input: HTMLInputElement | undefined = $state()

  export function focus(): void {
    input?.focus()
  }
</script>

<Field {label}>
  {#snippet children(attributes)}
    <input
      {...attributes}
      role="combobox"
      aria-autocomplete="list"
      aria-expanded={expanded}
      aria-controls={listId}
      aria-activedescendant={expanded ? `${listId}-chosen` : undefined}
      autocomplete="off"
      spellcheck="false"
      placeholder="A name, a kind or a tag"
      maxlength={LIMITS.name}
      bind:this={input}
      bind:value
      {onkeydown}
      {oninput}
    />
  {/snippet}
</Field>
