<!-- @component A field over a list: typing narrows it, the arrows move through it, and `chosen` follows. -->
<script lang="ts" generics="Item extends { label: string; note?: string; hint?: string }">
  import { matching } from './matches'

  interface Props {
    label: string
    items: Item[]
    /** Offered only once something is typed, after the items, unless one is named in full. */
    reserve?: Item[]
    chosen?: Item
    typed?: string
    /** Offers what was typed as an item of its own, after the matches. */
    invent?: (typed: string) => Item
    placeholder?: string
    height?: string
    /** Called on a click. Enter is left to the form. */
    onpick?: (item: Item) => void
  }

  // prettier-ignore
  let { label, items, reserve = [], chosen = $bindable(), typed = $bindable(''), invent, placeholder, height = '20rem', onpick }: Props = $props()
  const id = $props.id()

  const MOST_RESERVED = 30

  let place = $state(0)

  const shown = $derived.by(() => {
    const name = typed.trim().toLowerCase()
    const isNamed = (item?: Item): boolean => item?.label.toLowerCase() === name
    const matches = [
      ...matching(items, name),
      ...(name ? matching(reserve, name).slice(0, MOST_RESERVED) : []),
    ]
    matches.sort((a, b) => Number(isNamed(b)) - Number(isNamed(a)))
    return invent && name && !isNamed(matches[0]) ? [...matches, invent(typed.trim())] : matches
  })

  $effect.pre(() => void (chosen = shown[place]))
  $effect(() => void document.getElementById(`${id}-${place}`)?.scrollIntoView({ block: 'nearest' }))

  function move(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    if (!step || !shown.length) return
    event.preventDefault()
    place = (place + step + shown.length) % shown.length
  }

  function click(index: number, item: Item): void {
    place = index
    onpick?.(item)
  }
</script>

<input
  role="combobox"
  aria-label={label}
  aria-expanded={shown.length > 0}
  aria-controls={id}
  aria-activedescendant={chosen && `${id}-${place}`}
  autocomplete="off"
  spellcheck="false"
  {placeholder}
  bind:value={typed}
  oninput={() => (place = 0)}
  onkeydown={move}
/>
<ul {id} class="plain" role="listbox" aria-label="Matches" tabindex="-1" hidden={!shown.length} style:height>
  {#each shown as item, index (index)}
    <!-- svelte-ignore a11y_click_events_have_key_events (the field above takes the keys) -->
    <li
      id="{id}-{index}"
      class="row"
      role="option"
      aria-selected={index === place}
      onclick={() => click(index, item)}
    >
      <span class="label truncate">{item.label}</span>
      <span class="grow muted small truncate" title={item.note}>{item.note}</span>
      {#if item.hint}<kbd aria-hidden="true">{item.hint}</kbd>{/if}
    </li>
  {/each}
</ul>
{#if !shown.length}<p class="muted" style:height>Nothing here is called that.</p>{/if}

<style>
  input {
    flex: none;
  }

  ul {
    overflow: auto;
  }

  li {
    align-items: baseline;
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    cursor: pointer;
  }

  li:hover {
    background: var(--hover);
  }

  li[aria-selected='true'] {
    background: var(--selected);
  }
</style>
