<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import X from '@lucide/svelte/icons/x'
  import { LONGEST_TRAIT, MOST_TRAITS, Save, type Trait } from '@shared/model/monster'
  import { capitalised } from '@shared/text/format'
  import { tick } from 'svelte'
  import Button from '../../../ui/Button.svelte'
  import IconButton from '../../../ui/IconButton.svelte'
  import Select from '../../../ui/Select.svelte'
  import TextField from '../../../ui/TextField.svelte'
  import BonusField from './BonusField.svelte'
  import LineField from './LineField.svelte'

  /** `noun` names one of them: "special attack". */
  let { traits = $bindable(), noun }: { traits: Trait[]; noun: string } = $props()

  const SAVES = [
    { value: null, label: 'None' },
    ...Save.options.map((save) => ({ value: save, label: capitalised(save) })),
  ]
  let rows: HTMLElement | undefined = $state()

  async function add(): Promise<void> {
    traits.push({ name: '', save: null, dc: null, note: '' })
    await tick()
    rows?.lastElementChild?.querySelector('input')?.focus()
  }
</script>

{#if traits.length > 0}
  <div class="stack tight" bind:this={rows}>
    <div class="trait muted small" aria-hidden="true">
      <span>{capitalised(noun)}</span><span>Save</span><span>DC</span><span>Note</span>
    </div>
    {#each traits as trait, at (trait)}
      {@const title = `${capitalised(noun)} ${at + 1}`}
      <div class="trait">
        <TextField
          label={title}
          hideLabel
          required="Type a name, or remove the line."
          most={LONGEST_TRAIT}
          bind:value={trait.name}
        />
        <Select label="{title}: save" hideLabel options={SAVES} bind:value={trait.save} />
        <BonusField label="{title}: DC" hideLabel min={0} bind:value={trait.dc} />
        <LineField label="{title}: note" hideLabel bind:value={trait.note} />
        <IconButton label="Remove {noun} {at + 1}" icon={X} onclick={() => traits.splice(at, 1)} />
      </div>
    {/each}
  </div>
{/if}
<div>
  <Button compact icon={Plus} disabled={traits.length >= MOST_TRAITS} onclick={add}>Add a {noun}</Button>
</div>

<style>
  .trait {
    display: grid;
    gap: var(--space-1);
    grid-template-columns: 1fr 5rem 3.6rem 1fr var(--control);
  }
</style>
