<script lang="ts">
  import { writeReduction } from '@shared/bestiary/notation/defences'
  import { named } from '@shared/combat/creatures'
  import { parseDice, rollDice } from '@shared/dice/dice'
  import { LIMITS } from '@shared/model/limits'
  import { SvelteSet } from 'svelte/reactivity'
  import { fight } from '../../state/fight.svelte'
  import Checkbox from '../../ui/Checkbox.svelte'
  import Choice from '../../ui/Choice.svelte'
  import TextField from '../../ui/TextField.svelte'
  import CommandDialog from '../common/CommandDialog.svelte'

  type Change = 'damage' | 'nonlethal' | 'healing' | 'temporary'

  let { change, onclose }: { change: Change; onclose: () => void } = $props()

  const { targets, targetIds: ids } = fight
  const halved = new SvelteSet<string>()
  let typed = $state('')

  const VERBS: Record<Change, string> = {
    damage: 'Damage',
    nonlethal: 'Damage',
    healing: 'Heal',
    temporary: 'Protect',
  }

  function check(text: string): string | undefined {
    const dice = parseDice(text)
    if (!dice || (!dice.groups.length && dice.bonus < 0)) return 'Type a number, or dice such as 3d6+2.'
    return dice.bonus > LIMITS.hitPoints ? `Type ${LIMITS.hitPoints} or less.` : undefined
  }

  function send(): Promise<boolean> {
    const dice = parseDice(typed)!
    const amount = Math.max(dice.groups.length ? 1 : 0, rollDice(dice, Math.random).total)
    if (change === 'temporary') return fight.send({ type: 'setHitPoints', ids, temporary: amount })
    const shares = { ids, amount, halved: [...halved] }
    return fight.send(
      change === 'healing'
        ? { type: 'heal', ...shares }
        : { type: 'damage', ...shares, nonlethal: change === 'nonlethal' },
    )
  }
</script>

<CommandDialog title="{VERBS[change]} {named(targets)}" verb="Apply" {send} {onclose}>
  <TextField label="Hit points" width="9rem" placeholder="7, or 3d6+2" bind:value={typed} {check} />
  <Choice
    label="Kind"
    bind:value={change}
    options={[
      { value: 'damage', label: 'Damage' },
      { value: 'nonlethal', label: 'Nonlethal' },
      { value: 'healing', label: 'Healing' },
      { value: 'temporary', label: 'Temporary' },
    ]}
  />
  {#if change !== 'temporary'}
    <fieldset>
      <legend class="muted small">Saved for half</legend>
      {#each targets as { id, label, monster } (id)}
        <div class="row">
          <Checkbox
            {label}
            checked={halved.has(id)}
            onchange={(half) => (half ? halved.add(id) : halved.delete(id))}
          />
          {#if monster?.defences.reductions.length && change !== 'healing'}
            <span class="muted small">
              mind its DR {monster.defences.reductions.map(writeReduction).join(', ')}
            </span>
          {/if}
        </div>
      {/each}
    </fieldset>
  {/if}
</CommandDialog>
