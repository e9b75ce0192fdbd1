<script lang="ts">
  import { powerBehind } from '@shared/casting/power-words'
  import { LONGEST_TRAIT, MOST_TRAITS, Save, type Trait } from '@shared/model/monster'
  import type { Power } from '@shared/model/power'
  import { capitalised } from '@shared/text/format'
  import Select from '../../../ui/Select.svelte'
  import TextField from '../../../ui/TextField.svelte'
  import RowsField from '../../../views/RowsField.svelte'
  import BonusField from './BonusField.svelte'
  import LineField from './LineField.svelte'

  interface Props {
    traits: Trait[]
    /** Names one of them: "special attack". */
    noun: string
    powers: readonly Power[]
  }

  let { traits = $bindable(), noun, powers }: Props = $props()

  const BLANK: Trait = { name: '', save: null, dc: null, note: '' }
  const SAVES = [
    { value: null, label: 'None' },
    ...Save.options.map((save) => ({ value: save, label: capitalised(save) })),
  ]
</script>

<RowsField {noun} items={traits} blank={BLANK} most={MOST_TRAITS} onchange={(items) => (traits = items)}>
  {#snippet row(trait, change)}
    <TextField
      label={capitalised(noun)}
      required="Type a name, or remove the line."
      most={LONGEST_TRAIT}
      value={trait.name}
      oninput={(name) => change({ name })}
    />
    {#if powerBehind(trait, powers)}
      <p class="grow muted small">Its figures are under Powers and spells.</p>
    {:else}
      <Select
        label="Save"
        width="4.8rem"
        options={SAVES}
        value={trait.save}
        onchange={(save) => change({ save })}
      />
      <BonusField label="DC" min={0} bind:value={() => trait.dc, (dc) => change({ dc })} />
      <LineField label="Note" value={trait.note} oninput={(note) => change({ note })} />
    {/if}
  {/snippet}
</RowsField>

<style>
  p {
    align-self: end;
    padding-bottom: var(--space-2);
  }
</style>
