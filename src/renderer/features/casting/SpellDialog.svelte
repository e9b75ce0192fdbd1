<!-- @component Every spell, each worked out for the creature at the cursor. -->
<script lang="ts">
  import { levelsFor, prepareNamed } from '@shared/casting/prepare-cast'
  import { wordLevels } from '@shared/casting/spell-facts'
  import { LIMITS } from '@shared/model/limits'
  import type { Spell } from '@shared/model/spell'
  import { capitalised } from '@shared/text/format'
  import { shownKeys } from '../../state/actions'
  import { beginCasting } from '../../state/casting.svelte'
  import { openDialog } from '../../state/dialogs.svelte'
  import { fight } from '../../state/fight.svelte'
  import { notify } from '../../state/notices.svelte'
  import { spellbook } from '../../state/spellbook.svelte'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import PickList from '../../ui/PickList.svelte'
  import SpellEditor from './SpellEditor.svelte'
  import SpellFacts from './SpellFacts.svelte'

  let { name = '', onclose }: { name?: string; onclose: () => void } = $props()

  const caster = fight.cursor
  const items = $derived(
    spellbook.spells.map((spell) => ({
      label: capitalised(spell.name),
      note: spellbook.own.includes(spell) ? 'your own' : '',
      spell,
    })),
  )

  // svelte-ignore state_referenced_locally
  let typed = $state(name)
  let chosen: (typeof items)[number] | undefined = $state.raw()
  let ownLevel: number | null = $state(null)

  const spell = $derived(chosen?.spell)
  const likely = $derived(
    spell &&
      (caster
        ? prepareNamed(caster, spell.name, spellbook.find)
        : { ...levelsFor(undefined, spell), dc: null }),
  )
  const own = $derived(spell !== undefined && spellbook.own.includes(spell))

  function cast(): void {
    if (!caster || !spell) return
    beginCasting({ casterId: caster.id, spellName: spell.name, casterLevel: ownLevel ?? undefined })
    onclose()
  }

  function edit(from?: Spell): void {
    openDialog(SpellEditor, {
      spell: from,
      name: spell ? '' : typed.trim(),
      onsave: (saved) => (typed = saved),
    })
  }

  async function remove(doomed: Spell): Promise<void> {
    if (await spellbook.delete(doomed))
      notify(`Deleted ${doomed.name}. Close this, and ${shownKeys('Ctrl+Z')} brings it back.`)
  }
</script>

<Dialog title="Spells" width="48rem" {onclose} onsubmit={cast}>
  <div class="columns">
    <div class="stack tight">
      <PickList label="Spell" placeholder="Type a name" {items} bind:typed bind:chosen />
    </div>
    {#if spell && likely}
      <section class="stack tight" aria-label="Chosen spell">
        <h3 class="serif">{capitalised(spell.name)}</h3>
        <p class="muted small">
          {[capitalised(spell.school), wordLevels(spell), spell.components].filter(Boolean).join(' · ')}
        </p>
        <SpellFacts {spell} casterLevel={ownLevel ?? likely.casterLevel} dc={likely.dc} />
        <NumberField
          label={caster ? `${caster.label}’s caster level` : 'Caster level'}
          optional
          min={1}
          max={LIMITS.level}
          placeholder={String(likely.casterLevel)}
          bind:value={ownLevel}
        />
      </section>
    {/if}
  </div>
  {#snippet footer()}
    <Button onclick={() => edit()}>New spell</Button>
    {#if spell}<Button onclick={() => edit(spell)}>{own ? 'Edit' : 'Copy and edit'}</Button>{/if}
    {#if own}<Button onclick={() => remove(spell!)}>Delete</Button>{/if}
    <span class="grow"></span>
    {#if caster}<Button type="submit" variant="primary" hint="Enter" disabled={!spell}>Cast</Button>{/if}
  {/snippet}
</Dialog>

<style>
  .columns {
    display: grid;
    align-items: start;
    gap: var(--space-5);
    grid-template-columns: 16rem minmax(0, 1fr);
  }

  h3 {
    font-size: var(--text-lg);
    overflow-wrap: anywhere;
  }
</style>
