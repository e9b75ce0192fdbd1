<!-- @component The spells of one class. -->
<script lang="ts">
  import { parseSlots, parseSpellLevels, writeSpellLevels } from '@shared/casting/list-notation'
  import type { Spellcasting } from '@shared/model/casting'
  import { LIMITS } from '@shared/model/limits'
  import NumberField from '../../ui/NumberField.svelte'
  import ParsedField from '../../ui/ParsedField.svelte'
  import Select from '../../ui/Select.svelte'
  import TextField from '../../ui/TextField.svelte'
  import { rowsFor } from './rows-for'
  import { unknownSpells } from './unknown-spells'

  interface Props {
    casting: Spellcasting
    /** Whether a spell of this name is known, so that a misspelt one can be pointed out. */
    knows?: (name: string) => boolean
    /** Leaves out all but the list, where the class decides the rest. */
    listOnly?: boolean
  }

  let { casting = $bindable(), knows, listOnly = false }: Props = $props()

  const EXAMPLE = '1st: bane, doom (2)\n2nd: hold person, desecrate (domain)'
  const MODES = [
    { value: 'prepared', label: 'Prepared' },
    { value: 'known', label: 'Known' },
  ] as const
  const ABILITIES = [
    { value: 'int', label: 'Int' },
    { value: 'wis', label: 'Wis' },
    { value: 'cha', label: 'Cha' },
  ] as const

  const change = (changes: Partial<Spellcasting>): void => void (casting = { ...casting, ...changes })
</script>

<div class="stack tight grow" style:flex-basis="0">
  {#if !listOnly}
    <div class="fields">
      <TextField
        label="Class"
        width="7rem"
        most={LIMITS.name}
        value={casting.className}
        oninput={(className) => change({ className })}
      />
      <NumberField
        label="Caster level"
        min={1}
        max={LIMITS.level}
        value={casting.casterLevel}
        oninput={(casterLevel) => change({ casterLevel })}
      />
      <Select
        label="Spells are"
        width="6.5rem"
        options={MODES}
        value={casting.mode}
        onchange={(mode) => change({ mode })}
      />
      <Select
        label="DCs from"
        width="4.5rem"
        options={ABILITIES}
        value={casting.ability}
        onchange={(ability) => change({ ability })}
      />
      <NumberField
        label="Or base DC"
        optional
        min={0}
        max={1000}
        value={casting.dcBase}
        oninput={(dcBase) => change({ dcBase })}
      />
      {#if casting.mode === 'known'}
        <ParsedField
          label="Slots a day"
          placeholder="6/7/5"
          parse={parseSlots}
          format={(slots) => slots.join('/')}
          value={casting.slots}
          oninput={(slots) => change({ slots })}
        />
      {/if}
    </div>
  {/if}
  <ParsedField
    label="Spells {casting.mode}, a line for each level"
    rows={rowsFor(writeSpellLevels(casting.spells), listOnly ? 130 : 70)}
    placeholder={EXAMPLE}
    parse={parseSpellLevels}
    format={writeSpellLevels}
    hint={unknownSpells(casting.spells, knows)}
    value={casting.spells}
    oninput={(spells) => change({ spells })}
  />
</div>
