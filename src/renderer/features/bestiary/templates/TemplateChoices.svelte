<!-- @component Asks what a template must know. -->
<script lang="ts">
  import { GHOST_ATTACKS, type Choices, type GhostAttack } from '@shared/bestiary/templates/template'
  import { LIMITS } from '@shared/model/limits'
  import { capitalised } from '@shared/text/format'
  import Checkbox from '../../../ui/Checkbox.svelte'
  import NumberField from '../../../ui/NumberField.svelte'

  let { choices = $bindable(), asked }: { choices: Choices; asked: (keyof Choices)[] } = $props()

  const FIGURES = {
    classLevels: { label: 'Class levels', min: 0, max: LIMITS.level },
    casterLevel: { label: 'Caster level', min: 0, max: LIMITS.level },
    naturalArmor: { label: 'Its own natural armor', min: 0, max: 100 },
    wornArmor: { label: 'Armor that it sheds', min: 0, max: 100 },
    shield: { label: 'Shield that it keeps', min: 0, max: 100 },
    addedHitDice: { label: 'Hit Dice to add', min: 1, max: LIMITS.hitDice },
  }

  function choose(attack: GhostAttack, wanted: boolean): void {
    choices.ghostAttacks = GHOST_ATTACKS.filter((other) =>
      other === attack ? wanted : choices.ghostAttacks.includes(other),
    )
  }
</script>

{#each asked as choice (choice)}
  {#if choice === 'ghostAttacks'}
    <fieldset>
      <legend class="muted small">One to three attacks</legend>
      <div class="attacks">
        {#each GHOST_ATTACKS as attack (attack)}
          <Checkbox
            label={capitalised(attack)}
            checked={choices.ghostAttacks.includes(attack)}
            onchange={(wanted) => choose(attack, wanted)}
          />
        {/each}
      </div>
    </fieldset>
  {:else}
    <NumberField {...FIGURES[choice]} bind:value={choices[choice]} />
  {/if}
{/each}

<style>
  .attacks {
    display: grid;
    column-gap: var(--space-3);
    grid-template-columns: repeat(4, auto);
  }
</style>
