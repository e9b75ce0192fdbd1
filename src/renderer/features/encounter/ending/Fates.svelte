<!-- @component What became of each foe, whether it counts for experience, and whether it is met again. -->
<script lang="ts">
  import type { Fate } from '@shared/combat/fates'
  import { capitalised, fraction } from '@shared/text/format'
  import type { SvelteSet } from 'svelte/reactivity'

  let {
    fates,
    sent,
    onrule,
  }: { fates: readonly Fate[]; sent: SvelteSet<string>; onrule: (id: string, overcome: boolean) => void } =
    $props()

  function every(list: readonly Fate[], set: (id: string) => void): void {
    for (const { id } of list) set(id)
  }

  const survivors = $derived(fates.filter(({ survives }) => survives))
  const send = (id: string, on: boolean): unknown => (on ? sent.add(id) : sent.delete(id))
</script>

<table class="ruled" aria-label="Foes">
  <thead>
    <tr class="eyebrow">
      <th>Foe</th>
      <th>CR</th>
      <th>Fate</th>
      <th>
        <label>
          <input
            type="checkbox"
            aria-label="Overcome: all"
            bind:checked={
              () => fates.every(({ overcome }) => overcome), (on) => every(fates, (id) => onrule(id, on))
            }
          /> Overcome
        </label>
      </th>
      {#if survivors.length > 0}
        <th>
          <label>
            <input
              type="checkbox"
              aria-label="Send on: all"
              bind:checked={
                () => sent.size === survivors.length, (on) => every(survivors, (id) => send(id, on))
              }
            /> Send on
          </label>
        </th>
      {/if}
    </tr>
  </thead>
  <tbody>
    {#each fates as { id, label, rating, word, overcome, survives } (id)}
      <tr>
        <th scope="row" class="serif">{label}</th>
        <td>{rating === null ? '–' : fraction(rating)}</td>
        <td class={{ muted: word === 'standing' }}>{capitalised(word)}</td>
        <td>
          <input
            type="checkbox"
            aria-label="Overcome: {label}"
            bind:checked={() => overcome, (on) => onrule(id, on)}
          />
        </td>
        {#if survivors.length > 0}
          <td>
            {#if survives}<input
                type="checkbox"
                aria-label="Send on: {label}"
                bind:checked={() => sent.has(id), (on) => send(id, on)}
              />{/if}
          </td>
        {/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  input {
    vertical-align: middle;
  }

  label {
    white-space: nowrap;
  }
</style>
