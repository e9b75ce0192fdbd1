<!-- @component A list that the DM adds rows to and takes rows from. -->
<script lang="ts" generics="Item">
  import plusIcon from 'lucide-static/icons/plus.svg?raw'
  import xIcon from 'lucide-static/icons/x.svg?raw'
  import { tick, type Snippet } from 'svelte'
  import Button from '../ui/Button.svelte'
  import IconButton from '../ui/IconButton.svelte'

  interface Props {
    /** What one row is: "divine feat". */
    noun: string
    items: readonly Item[]
    blank: Item
    most: number
    onchange: (items: Item[]) => void
    /** The fields of one row. */
    row: Snippet<[item: Item, change: (changes: Partial<Item>) => void]>
  }

  let { noun, items, blank, most, onchange, row }: Props = $props()
  let list: HTMLElement
  let added = false
  // Fields hold half-typed text, so after a removal every row starts afresh.
  let removals = $state(0)

  function add(): void {
    added = true
    onchange([...items, blank])
  }

  async function remove(index: number): Promise<void> {
    onchange(items.filter((_, at) => at !== index))
    removals++
    await tick()
    list.querySelector<HTMLElement>(':scope > div > .add')?.focus()
  }

  function focusIfAdded(fields: HTMLElement): void {
    const first = added ? fields.querySelector('input') : null
    first?.focus()
    first?.select()
    added = false
  }
</script>

<div class="stack tight" bind:this={list}>
  {#each items as item, index (`${removals} ${index}`)}
    <div class="fields" role="group" aria-label="{noun} {index + 1}" {@attach focusIfAdded}>
      {@render row(item, (changes) => onchange(items.with(index, { ...item, ...changes })))}
      <span class="remove">
        <IconButton label="Remove {noun} {index + 1}" icon={xIcon} onclick={() => remove(index)} />
      </span>
    </div>
  {/each}
  <div>
    <Button class="add" compact icon={plusIcon} disabled={items.length >= most} onclick={add}>
      Add {noun}
    </Button>
  </div>
</div>

<style>
  .remove {
    /* Level with the controls, under their labels. */
    margin-top: calc(var(--text-sm) * 1.35 + 2px);
  }
</style>
