<script lang="ts">
  import { conditionName, PICKED_CONDITIONS, ruleOf } from '@shared/combat/conditions'
  import { named } from '@shared/combat/creatures'
  import { fight } from '../../state/fight.svelte'
  import Checkbox from '../../ui/Checkbox.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import PickList from '../../ui/PickList.svelte'
  import CommandDialog from '../common/CommandDialog.svelte'

  let { onclose }: { onclose: () => void } = $props()

  const { targets, targetIds: ids } = fight
  const items = PICKED_CONDITIONS.map((each) => ({
    name: conditionName(each),
    label: conditionName(each),
    note: ruleOf(each).help,
    amount: ruleOf(each).dose,
  }))
  type Item = (typeof items)[number]
  const invent = (name: string): Item => ({
    name,
    label: name,
    note: 'A condition of your own.',
    amount: undefined,
  })

  let chosen: Item | undefined = $state.raw()
  let rounds: number | null = $state(null)
  let amount = $state(1)
  let lasting = $state(true)
  let secret = $state(false)

  function send(): Promise<boolean> {
    const span = rounds ?? (lasting ? 'lasting' : 'encounter')
    return fight.send({
      type: 'addCondition',
      ids,
      name: chosen!.name,
      span,
      secret,
      amount: chosen!.amount ? amount : undefined,
    })
  }
</script>

<CommandDialog title="A condition for {named(targets)}" verb="Add" width="38rem" {send} {onclose}>
  <PickList
    label="Condition"
    placeholder="Pick one, or type any name"
    height="13rem"
    {items}
    {invent}
    bind:chosen
  />
  <p class="help small">{chosen?.note}</p>
  <div class="fields">
    {#if chosen?.amount}<NumberField label={chosen.amount} min={1} max={200} bind:value={amount} />{/if}
    <NumberField
      label="Rounds"
      optional
      min={1}
      max={100_000}
      width="7.5rem"
      placeholder="until removed"
      bind:value={rounds}
    />
    <div>
      <Checkbox label="Outlasts this fight" disabled={rounds !== null} bind:checked={lasting} />
      <Checkbox label="Keep it from the players" bind:checked={secret} />
    </div>
  </div>
</CommandDialog>

<style>
  .help {
    min-height: 2.7em;
  }
</style>
