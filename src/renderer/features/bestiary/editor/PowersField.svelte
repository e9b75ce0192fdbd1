<script lang="ts">
  import { timeProblem } from '@shared/casting/payload-notation'
  import { LIMITS } from '@shared/model/limits'
  import { Power } from '@shared/model/power'
  import { spellbook } from '../../../state/spellbook.svelte'
  import NumberField from '../../../ui/NumberField.svelte'
  import Select from '../../../ui/Select.svelte'
  import TextField from '../../../ui/TextField.svelte'
  import KindsField from '../../../views/casting/KindsField.svelte'
  import PayloadFields from '../../../views/casting/PayloadFields.svelte'
  import { unknownSpells } from '../../../views/casting/unknown-spells'
  import RowsField from '../../../views/RowsField.svelte'
  import BonusField from './BonusField.svelte'
  import LineField from './LineField.svelte'

  let { powers = $bindable() }: { powers: Power[] } = $props()

  const BLANK: Power = { ...Power.parse({ name: 'Power' }), name: '' }
  const KINDS = [
    { value: null, label: 'Not given' },
    { value: 'Ex', label: 'Extraordinary' },
    { value: 'Su', label: 'Supernatural' },
    { value: 'Sp', label: 'Spell-like' },
  ] as const
</script>

<RowsField
  noun="power"
  items={powers}
  blank={BLANK}
  most={LIMITS.powers}
  onchange={(items) => (powers = items)}
>
  {#snippet row(power, change)}
    <div class="power stack tight grow">
      <div class="fields">
        <TextField
          label="Power"
          required="Type a name, or remove the power."
          most={LIMITS.name}
          value={power.name}
          oninput={(name) => change({ name })}
        />
        <NumberField
          label="Uses a day"
          optional
          min={1}
          max={LIMITS.usesADay}
          value={power.perDay}
          oninput={(perDay) => change({ perDay })}
        />
        <LineField
          label="Recharge"
          width="8rem"
          placeholder="e.g. 1d4 rounds"
          check={timeProblem}
          value={power.recharge}
          oninput={(recharge) => change({ recharge })}
        />
      </div>
      <PayloadFields payload={power} onchange={change} example="6d6 fire">
        {#snippet dc()}<BonusField
            label="DC"
            min={0}
            bind:value={() => power.dc, (dc) => change({ dc })}
          />{/snippet}
        {#snippet rare()}
          <div class="fields">
            <KindsField
              label="Follows a hit with"
              placeholder="e.g. bite, claw"
              value={power.follows}
              oninput={(follows) => change({ follows })}
            />
            <NumberField
              label="Hits needed"
              min={1}
              max={20}
              value={power.hitsNeeded}
              oninput={(hitsNeeded) => change({ hitsNeeded })}
            />
            <BonusField
              label="To hit"
              bind:value={() => power.attackBonus, (attackBonus) => change({ attackBonus })}
            />
            <NumberField
              label="Range (ft)"
              optional
              min={0}
              max={LIMITS.feet}
              value={power.range}
              oninput={(range) => change({ range })}
            />
          </div>
          <div class="fields">
            <LineField
              label="When"
              placeholder="e.g. on death"
              value={power.trigger}
              oninput={(trigger) => change({ trigger })}
            />
            <LineField
              label="Incubation"
              placeholder="e.g. 1 day"
              value={power.onset}
              oninput={(onset) => change({ onset })}
            />
            <LineField
              label="A minute later"
              placeholder="e.g. 2d6 Con"
              value={power.secondary}
              oninput={(secondary) => change({ secondary })}
            />
          </div>
          <div class="fields">
            <Select
              label="Kind"
              width="8.5rem"
              options={KINDS}
              value={power.kind}
              onchange={(kind) => change({ kind })}
            />
            <TextField
              label="As the spell"
              most={LIMITS.name}
              hint={unknownSpells(power.asSpell ? [{ name: power.asSpell }] : [], spellbook.knows)}
              value={power.asSpell}
              oninput={(asSpell) => change({ asSpell })}
            />
            <NumberField
              label="Caster level"
              optional
              min={1}
              max={LIMITS.level}
              value={power.casterLevel}
              oninput={(casterLevel) => change({ casterLevel })}
            />
          </div>
          <LineField label="Note" value={power.note} oninput={(note) => change({ note })} />
        {/snippet}
      </PayloadFields>
    </div>
  {/snippet}
</RowsField>

<style>
  .power {
    flex-basis: 0;
    margin-bottom: var(--space-2);
    padding-left: var(--space-3);
    border-left: 2px solid var(--rule);
  }
</style>
