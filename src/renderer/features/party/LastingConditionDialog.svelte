<script lang="ts">
  import { conditionName, conditionNamed, PICKED_CONDITIONS, ruleOf } from '@shared/combat/conditions'
  import { LIMITS } from '@shared/model/limits'
  import { workspace } from '../../state/workspace.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import TextField from '../../ui/TextField.svelte'
  import CommandDialog from '../common/CommandDialog.svelte'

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
  const known = $derived(ruleOf(conditionNamed(name)))

  function add(): Promise<boolean> {
    const condition = { name, span: 'lasting', amount: known.dose ? amount : undefined } as const
    return workspace.dispatch({ type: 'addCondition', encounterId, ids: [id], ...condition })
  }
</script>

<CommandDialog title="A lasting condition on {label}" {onclose} verb="Add" send={add}>
  <div class="fields">
    <TextField
      label="Condition"
      list={listId}
      bind:value={name}
      required="Type a condition’s name."
      most={LIMITS.name}
      hint={known.help || 'Pick one, or type any other. It stays until you end it.'}
    />
    {#if known.dose}<NumberField label={known.dose} bind:value={amount} min={1} max={200} />{/if}
  </div>
  <datalist id={listId}>
    {#each PICKED_CONDITIONS.map(conditionName) as label (label)}<option value={label}></option>{/each}
  </datalist>
</CommandDialog>
