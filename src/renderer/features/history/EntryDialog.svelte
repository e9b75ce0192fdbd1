<!-- @component Corrects an entry, or adds one for a fight that was run from paper. -->
<script lang="ts">
  import { corrected } from '@shared/history/correction'
  import { blankAttempt, blankEntry, encounterNamed, turnersFor } from '@shared/history/paper-entry'
  import type { LedgerEntry, RecordedAttempt } from '@shared/model/history'
  import { LIMITS } from '@shared/model/limits'
  import { Pool } from '@shared/model/rules'
  import { poolLabel } from '@shared/turning'
  import { workspace } from '../../state/workspace.svelte'
  import Button from '../../ui/Button.svelte'
  import Checkbox from '../../ui/Checkbox.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import Select from '../../ui/Select.svelte'
  import TextField from '../../ui/TextField.svelte'
  import AttemptFields from './AttemptFields.svelte'

  let { entry: given, onclose }: { entry?: LedgerEntry; onclose: () => void } = $props()

  const KINDS = [
    { value: 'attempt', label: 'An attempt' },
    { value: 'feat', label: 'A divine feat' },
    { value: 'hand', label: 'A use, by hand' },
  ] as const
  const POOLS = Pool.options.map((value) => ({ value, label: poolLabel(value) }))

  const id = $props.id()
  const campaign = workspace.campaign!
  // svelte-ignore state_referenced_locally (the form starts from it)
  const before = given ?? blankEntry(campaign)
  const turners = turnersFor(campaign, before)

  let entry = $state(structuredClone(before))
  let attempt: RecordedAttempt = $state(structuredClone(before.attempt) ?? blankAttempt(campaign.rules))
  let encounterName = $state(before.encounterName ?? '')
  let feat = $state(before.feat ?? '')

  async function save(): Promise<void> {
    const whole: LedgerEntry = {
      ...entry,
      ...(encounterName !== (before.encounterName ?? '') && encounterNamed(campaign, encounterName)),
      turnerName: turners.find(({ id }) => id === entry.turnerId)?.name ?? before.turnerName,
      feat: entry.kind === 'feat' ? feat.trim() : null,
      attempt: entry.kind === 'attempt' ? corrected(before.attempt, attempt) : null,
    }
    if (await workspace.dispatch({ type: given ? 'correctEntry' : 'addEntry', entry: whole })) onclose()
  }
</script>

<Dialog title={given ? 'Correct the entry' : 'Add an entry'} width="46rem" {onclose} onsubmit={save}>
  {#if turners.length === 0}
    <p>An entry belongs to someone who can turn. Add a cleric or a paladin to the party first.</p>
  {:else}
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
      <NumberField
        label="Uses"
        min={-100}
        max={100}
        title="Below 0 gives uses back"
        bind:value={entry.uses}
      />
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
  {/if}
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={turners.length === 0}>{given ? 'Save' : 'Add'}</Button>
  {/snippet}
</Dialog>

<style>
  .greater {
    align-self: end;
    padding-bottom: var(--space-1);
  }
</style>
