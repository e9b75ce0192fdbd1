<script lang="ts">
  import { playAttack } from '@shared/campaign/handlers/attacks'
  import { preview } from '@shared/campaign/preview'
  import { fight } from '../../state/fight.svelte'
  import type { FightProps } from '../../state/panes'
  import ResolutionForm from '../../views/resolve/ResolutionForm.svelte'
  import { TypedThrows } from '../../views/resolve/typed-throws.svelte'
  import Upshot from '../../views/resolve/Upshot.svelte'
  import { AttackChoice } from './attack-choice.svelte'
  import AttackOptions from './AttackOptions.svelte'
  import BlowLines from './BlowLines.svelte'

  let { campaign, encounter, asPack }: FightProps & { asPack: boolean } = $props()

  const throws = new TypedThrows()
  // svelte-ignore state_referenced_locally (it is only where the choice starts)
  const choice = new AttackChoice(() => ({ campaign, encounter }), asPack)
  let options: AttackOptions | undefined = $state()

  const { attackers, caution, plan, foes } = $derived(choice)
  const played = $derived.by(() => {
    const tray = throws.tray()
    return { tray, ...preview(campaign, (draft) => playAttack(draft, plan, tray)) }
  })
  const title = $derived(
    attackers.length === 1 ? `${attackers[0]!.label} attacks` : `${attackers.length} creatures attack`,
  )

  // A click in the list overrides the digits.
  $effect(() => {
    void [fight.cursor?.id, fight.marked]
    choice.targets.forget()
  })

  async function apply(): Promise<void> {
    if (await fight.send({ type: 'attack', ...plan, throws: played.tray.used })) fight.unpick()
  }
</script>

<ResolutionForm
  {title}
  problem={plan.attackers.length === 0
    ? 'Choose a target: press its digit, or select it in the list.'
    : played.refusal}
  onapply={apply}
  oncancel={() => fight.show(null)}
  onkey={(event) => options?.press(event)}
>
  {#snippet choices()}
    {#if caution}<p class="error small" role="alert">{caution}</p>{/if}
    {#if attackers.length > 0}<AttackOptions
        bind:this={options}
        {choice}
        {throws}
        report={played.report}
      />{/if}
  {/snippet}
  {#each played.report?.attackers ?? [] as { id, label, blows } (id)}
    <div class="attacker" role="group" aria-label="{label}’s blows">
      {#if attackers.length > 1}<h3 class="serif">{label}</h3>{/if}
      {#each blows as report, place (report.key)}
        {const twins = $derived(blows.filter(({ name }) => name === report.name).length > 1)}
        <BlowLines
          {throws}
          {report}
          {foes}
          from="{label}’s {report.name.toLowerCase()}{twins ? ` (blow ${place + 1})` : ''}"
          onaim={(targetId) => (choice.aims[report.key] = targetId)}
        />
      {/each}
    </div>
  {/each}
  {#snippet upshot()}<Upshot upshots={played.report?.upshots ?? []} />{/snippet}
</ResolutionForm>

<style>
  .attacker + .attacker {
    padding-top: var(--space-2);
  }

  h3 {
    border-bottom: 1px solid var(--edge);
  }
</style>
