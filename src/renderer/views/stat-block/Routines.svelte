<!-- @component Attacks, each alternative routine on a line of its own. -->
<script lang="ts">
  import { afterDamage, attackTitle } from '@shared/bestiary/notation/attacks'
  import type { RollRequest } from '@shared/campaign/rolls'
  import type { Attack } from '@shared/model/monster'
  import { signed } from '@shared/text/format'
  import Rollable from './Rollable.svelte'

  let { routines, onroll }: { routines: Attack[][]; onroll?: (roll: RollRequest) => void } = $props()
</script>

<!-- The spaces are part of the line, so the formatter must leave them be. -->
<!-- prettier-ignore -->
{#snippet one(attack: Attack)}
  {attackTitle(attack)}
  {#each attack.bonuses as bonus, at (at)}{at > 0 ? '/' : ''}<Rollable text={signed(bonus)} roll={{ kind: 'attack', attack, bonus }} {onroll} />{/each}
  {attack.bonuses.length > 0 ? attack.range : ''}
  {#if attack.damage}
    <span class="whole">(<Rollable text={attack.damage.replace('-', '−')} roll={{ kind: 'damage', attack }} {onroll} /></span>{afterDamage(attack)})
  {:else if attack.rider}
    ({attack.rider})
  {/if}
{/snippet}

{#each routines as routine, alternative (alternative)}
  {#if alternative > 0}<br /><i>or</i>{/if}
  {#each routine as attack, at (at)}
    {at > 0 ? ' and' : ''}
    {@render one(attack)}
  {/each}
{/each}

<style>
  .whole {
    white-space: nowrap;
  }
</style>
