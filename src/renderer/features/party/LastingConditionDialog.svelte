<script lang="ts">
  import { conditionNamed, CONDITIONS } from '@shared/campaign/conditions'
  import { LIMITS } from '@shared/model/limits'
  import { workspace } from '../../state/workspace.svelte'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import TextField from '../../ui/TextField.svelte'

  interface Props {
    id: string
    label: string
    encounterId: string | null
    onclose: () => void
  }

  let { id, label, encounterId, onclose }: Props = $props()
  const listId = $props.id()

  let name = $state('')
  let amount = $state(1)
  const known = $derived(conditionNamed(name))

  async function add(): Promise<void> {
    const condition = { name, span: 'lasting', amount: known?.amount ? amount : undefined } as const
    if (await workspace.dispatch({ type: 'addCondition', encounterId, ids: [id], ...condition })) onclose()
  }
</script>

<Dialog title="A lasting condition on {label}" {onclose} onsubmit={add}>
  <div class="fields">
    <TextField
      label="Condition"
      list={listId}
      bind:value={name}
      required="Type a condition’s name."
      most={LIMITS.name}
      hint={known?.help ?? 'Pick one, or type any other. It stays until you end it.'}
    />
    {#if known?.amount}<NumberField label={known.amount} bind:value={amount} min={1} max={200} />{/if}
  </div>
  <datalist id={listId}>
    {#each CONDITIONS as condition (condition.name)}<option value={condition.label}></option>{/each}
  </datalist>
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary">Add</Button>
  {/snippet}
</Dialog>
