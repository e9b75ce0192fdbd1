<!-- @component Corrects an entry, or adds one for a fight that was run from paper. -->
<script lang="ts">
  import { corrected } from '@shared/history/correction'
  import { blankAttempt, encounterNamed, turnersFor } from '@shared/history/paper-entry'
  import type { LedgerEntry, RecordedAttempt } from '@shared/model/history'
  import { LIMITS } from '@shared/model/limits'
  import { Pool } from '@shared/model/rules'
  import { poolLabel } from '@shared/turning'
  import { workspace } from '../../state/workspace.svelte'
  import Checkbox from '../../ui/Checkbox.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import Select from '../../ui/Select.svelte'
  import TextField from '../../ui/TextField.svelte'
  import CommandDialog from '../common/CommandDialog.svelte'
  import AttemptFields from './AttemptFields.svelte'

  interface Props {
    entry: LedgerEntry
    adding?: boolean
    onclose: () => void
  }

  let { entry: given, adding = false, onclose }: Props = $props()

  const KINDS = [
    { value: 'attempt', label: 'An attempt' },
    { value: 'feat', label: 'A divine feat' },
    { value: 'hand', label: 'A use, by hand' },
  ] as const
  const POOLS = Pool.options.map((value) => ({ value, label: poolLabel(value) }))

  const id = $props.id()
  const campaign = workspace.campaign!
  // svelte-ignore state_referenced_locally (the form starts from it)
  const before = given
  const turners = turnersFor(campaign, before)

  let entry = $state(structuredClone(before))
  let attempt: RecordedAttempt = $state(structuredClone(before.attempt) ?? blankAttempt(campaign.rules))
  let encounterName = $state(before.encounterName ?? '')
  let feat = $state(before.feat ?? '')

  function save(): Promise<boolean> {
    const whole: LedgerEntry = {
      ...entry,
      ...(encounterName !== (before.encounterName ?? '') && encounterNamed(campaign, encounterName)),
      turnerName: turners.find(({ id }) => id === entry.turnerId)?.name ?? before.turnerName,
      feat: entry.kind === 'feat' ? feat.trim() : null,
      attempt: entry.kind === 'attempt' ? corrected(before.attempt, attempt) : null,
    }
    return workspace.dispatch({ type: adding ? 'addEntry' : 'correctEntry', entry: whole })
  }
</script>

<CommandDialog
  title={adding ? 'Add an entry' : 'Correct the entry'}
  width="46rem"
  {onclose}
  verb={adding ? 'Add' : 'Save'}
  send={save}
>
  <div class="fields">
    <Select
      label="Character"
      width="11rem"
      options={turners.map(({ id, name }) => ({ value: id, label: name }))}
      bind:value={entry.turnerId}
    />
    <NumberField label="Day" min={1} max={campaign.day} bind:value={entry.day} />
    <TextField
      label="Encounter"
      width="16rem"
      list="{id}-encounters"
      most={LIMITS.name}
      bind:value={encounterName}
    />
    <datalist id="{id}-encounters">
      {#each campaign.encounters as encounter (encounter.id)}<option value={encounter.name}></option>{/each}
    </datalist>
    <NumberField label="Round" optional min={0} bind:value={entry.round} />
  </div>
  <div class="fields">
    <Select label="What" width="11rem" options={KINDS} bind:value={entry.kind} />
    <NumberField label="Uses" min={-100} max={100} title="Below 0 gives uses back" bind:value={entry.uses} />
    <Select label="Pool" width="9rem" options={POOLS} bind:value={entry.pool} />
    {#if entry.kind === 'feat'}
      <TextField
        label="Feat"
        width="11rem"
        required="Type the feat’s name."
        most={LIMITS.name}
        bind:value={feat}
      />
    {/if}
    <span class="greater"><Checkbox label="Greater turning" bind:checked={entry.greater} /></span>
  </div>
  {#if entry.kind === 'attempt'}<AttemptFields bind:attempt />{/if}
  <TextField label="Note" rows={2} most={LIMITS.notes} bind:value={entry.note} />
</CommandDialog>

<style>
  .greater {
    align-self: end;
    padding-bottom: var(--space-1);
  }
</style>
