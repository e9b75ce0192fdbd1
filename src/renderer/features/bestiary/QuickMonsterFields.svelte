<!-- @component What a turning needs to know of a monster, besides its name. -->
<script lang="ts">
  import BonusField from './editor/BonusField.svelte'
  import type { MonsterDraft } from './editor/draft'
  import HitDiceField from '../../views/HitDiceField.svelte'
  import TypeField from './editor/TypeField.svelte'

  let { draft = $bindable() }: { draft: MonsterDraft } = $props()
</script>

<HitDiceField bind:value={draft.hitDice} />
<BonusField
  label="Turn resistance"
  bind:value={() => draft.turnResistance, (value) => (draft.turnResistance = value ?? 0)}
/>
<TypeField bind:value={draft.type} />
