<script lang="ts">
  import { rowsOf, type Row } from '@shared/roster/rows'
  import { likelyTurner } from '@shared/turners/turners'
  import { LIMITS } from '@shared/model/limits'
  import { APPROACH_FEET } from '@shared/turning'
  import { SvelteSet } from 'svelte/reactivity'
  import { fight } from '../../state/fight.svelte'
  import { workspace } from '../../state/workspace.svelte'
  import Checkbox from '../../ui/Checkbox.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import OutcomeBadge from '../../views/OutcomeBadge.svelte'
  import CommandDialog from '../common/CommandDialog.svelte'
  import TurnerSelect from '../../views/turning/TurnerSelect.svelte'

  let { onclose }: { onclose: () => void } = $props()

  const campaign = workspace.campaign!
  const encounter = fight.encounter!
  const turningOf = ({ conditions }: Row): Row['conditions'][number] | undefined =>
    conditions.find(({ outcome }) => outcome === 'turned')
  const blamed = fight.targets.map((target) => turningOf(target)?.condition.turning?.turnerId)

  let turnerId = $state(likelyTurner(campaign, encounter, [fight.cursor?.id, ...blamed])!.id)
  let feet = $state(5)
  let complaint = $state('')
  const chosen = new SvelteSet(fight.targetIds)

  const others = $derived(
    rowsOf(campaign, encounter, turnerId)
      .filter(({ distance, out }) => distance !== null && !out)
      .sort((a, b) => a.distance! - b.distance!),
  )

  async function send(): Promise<boolean> {
    const ids = others.map(({ id }) => id).filter((id) => chosen.has(id))
    complaint = ids.length ? '' : 'Tick at least one creature.'
    return !complaint && fight.send({ type: 'approach', turnerId, ids, feet })
  }
</script>

<CommandDialog title="The turner approaches" verb="Approach" {send} {onclose}>
  <fieldset>
    <legend class="muted small">
      A step nearer that ends within {APPROACH_FEET} ft frees a turned creature.
    </legend>
    {#each others as row (row.id)}
      <div class="row">
        <Checkbox
          label={row.label}
          checked={chosen.has(row.id)}
          onchange={(on) => (on ? chosen.add(row.id) : chosen.delete(row.id))}
        />
        <span class="grow small">
          {#if turningOf(row)}<OutcomeBadge outcome="turned" />{/if}
        </span>
        <span class="muted small">{row.distance} ft</span>
      </div>
    {/each}
    {#if complaint}<p class="error" role="alert">{complaint}</p>{/if}
  </fieldset>
  <div class="fields">
    <NumberField label="To within (ft)" min={0} max={LIMITS.feet} bind:value={feet} />
    <TurnerSelect turners={fight.turners} bind:value={turnerId} />
  </div>
</CommandDialog>
