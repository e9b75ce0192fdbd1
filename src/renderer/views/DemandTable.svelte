<!-- @component A turner's uses against an adventure's undead, on the screen and on paper. -->
<script lang="ts">
  import type { Demand } from '@shared/roster/demand'
  import { fraction, listedBriefly } from '@shared/text/format'

  let { demand }: { demand: Demand } = $props()
</script>

<table class="ruled">
  <caption>{demand.verdict}</caption>
  <thead class="muted small">
    <tr><th>Encounter</th><th>To turn</th><th>Attempts</th><th>Out of reach</th></tr>
  </thead>
  <tbody>
    {#each demand.calls as { encounterId, encounter, creatures, hitDice, attempts, beyond } (encounterId)}
      <tr>
        <th scope="row">{encounter}</th>
        <td>{creatures}, of {fraction(hitDice)} HD</td>
        <td>{attempts}</td>
        <td>{listedBriefly(beyond)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    break-inside: avoid;
    table-layout: fixed;
  }

  caption {
    font-weight: 600;
    text-align: left;
  }
</style>
