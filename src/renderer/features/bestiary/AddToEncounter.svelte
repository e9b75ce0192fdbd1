<script lang="ts">
  import type { Monster } from '@shared/model/monster'
  import { notify } from '../../state/notices.svelte'
  import { workspace } from '../../state/workspace.svelte'
  import Select from '../../ui/Select.svelte'
  import CommandDialog from '../common/CommandDialog.svelte'
  import { arrivalCommand, describeArrival, usualArrival } from '../common/arrival'
  import ArrivalFields from '../common/ArrivalFields.svelte'

  let { monster, onclose }: { monster: Monster; onclose: () => void } = $props()

  const open = workspace.campaign?.encounters.filter(({ status }) => status !== 'finished') ?? []
  const options = [
    ...open.map(({ id, name }) => ({ value: id, label: name })),
    { value: null, label: 'A new encounter' },
  ]

  let encounterId = $state((open.find(({ id }) => id === workspace.place.encounterId) ?? open[0])?.id ?? null)
  let arrival = $state(usualArrival())

  async function add(): Promise<boolean> {
    if (
      !encounterId &&
      !(await workspace.dispatch({ type: 'createEncounter', name: monster.name, withParty: true }))
    )
      return false
    const encounter = workspace.campaign?.encounters.findLast(({ id }) => !encounterId || id === encounterId)
    if (!encounter || !(await workspace.dispatch(arrivalCommand(encounter.id, monster, arrival))))
      return false
    notify(`Added ${describeArrival(monster, arrival)} to ${encounter.name}.`)
    workspace.go({ encounterId: encounter.id })
    return true
  }
</script>

<CommandDialog verb="Add" title="Add {monster.name}" {onclose} send={add}>
  <div class="fields"><ArrivalFields bind:arrival /></div>
  <Select label="Encounter" {options} bind:value={encounterId} />
</CommandDialog>
