<!-- @component A monster's lists of spells, and its spell-like abilities. -->
<script lang="ts">
  import { parseSpellLike, writeSpellLike } from '@shared/casting/list-notation'
  import { commonCasterLevel } from '@shared/casting/repertoire'
  import { Spellcasting } from '@shared/model/casting'
  import { LIMITS } from '@shared/model/limits'
  import { spellbook } from '../../../state/spellbook.svelte'
  import NumberField from '../../../ui/NumberField.svelte'
  import ParsedField from '../../../ui/ParsedField.svelte'
  import SpellcastingFields from '../../../views/casting/SpellcastingFields.svelte'
  import { rowsFor } from '../../../views/casting/rows-for'
  import { unknownSpells } from '../../../views/casting/unknown-spells'
  import RowsField from '../../../views/RowsField.svelte'
  import type { MonsterDraft } from './draft'

  let { draft = $bindable() }: { draft: MonsterDraft } = $props()

  const EXAMPLE = 'At will: darkness\n3/day: fear (DC 17)'

  void spellbook.load()

  const likelyLevel = $derived(Math.min(LIMITS.level, Math.ceil(draft.hitDice || 1)))
  let typedLevel = $state(commonCasterLevel(draft.spellLike))
  const usualLevel = $derived(typedLevel ?? commonCasterLevel(draft.spellLike) ?? likelyLevel)

  function setUsualLevel(casterLevel: number): void {
    draft.spellLike = draft.spellLike.map((each) =>
      each.casterLevel === usualLevel ? { ...each, casterLevel } : each,
    )
    typedLevel = casterLevel
  }
</script>

<RowsField
  noun="spell list"
  items={draft.casting}
  blank={Spellcasting.parse({ casterLevel: likelyLevel })}
  most={LIMITS.spellLists}
  onchange={(casting) => (draft.casting = casting)}
>
  {#snippet row(casting, change)}<SpellcastingFields
      knows={spellbook.knows}
      bind:casting={() => casting, change}
    />{/snippet}
</RowsField>
<div class="fields">
  <ParsedField
    label="Spell-like abilities"
    rows={rowsFor(writeSpellLike(draft.spellLike, usualLevel), 60)}
    placeholder={EXAMPLE}
    parse={(text) => parseSpellLike(text, usualLevel)}
    format={(abilities) => writeSpellLike(abilities, usualLevel)}
    hint={unknownSpells(draft.spellLike, spellbook.knows)}
    bind:value={draft.spellLike}
  />
  <NumberField
    label="Their caster level"
    width="6rem"
    min={1}
    max={LIMITS.level}
    value={usualLevel}
    oninput={setUsualLevel}
  />
</div>
