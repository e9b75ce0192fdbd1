<!-- @component A spell's figures, worked out for one caster. -->
<script lang="ts">
  import { spellFactsOf, wordSpell } from '@shared/casting/spell-facts'
  import type { Spell } from '@shared/model/spell'

  interface Props {
    spell: Spell
    casterLevel: number
    dc: number | null
    /** Leaves out what it does not have, to make room for its result. */
    brief?: boolean
  }

  let { spell, casterLevel, dc, brief = false }: Props = $props()

  const NOTHING = ['instant', 'none', 'no']

  const facts = $derived(
    spellFactsOf(spell, casterLevel, dc).filter(({ text }) => !brief || !NOTHING.includes(text)),
  )
  const words = $derived(wordSpell(spell, casterLevel))
</script>

<p class="facts small">
  {#each facts as { label, text } (label)}<span><b>{label}</b> {text}</span>{/each}
</p>
{#if words}<p class="serif">{words}</p>{/if}

<style>
  .facts {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-3);
  }

  .serif {
    font-size: 0.875rem;
  }

  p {
    overflow-wrap: anywhere;
  }
</style>
