<!-- @component The rule sets side by side. It is worked out and drawn a piece at a time, so typing never waits for it. -->
<script lang="ts">
  import type { Mode, RulesId } from '@shared/model/rules'
  import { listed, signed } from '@shared/text/format'
  import {
    modeOf,
    periodOf,
    RULE_SETS,
    ruleSetOf,
    setUp,
    usesOf,
    whyCannotTurn,
    type Attempt,
    type Period,
  } from '@shared/turning'
  import {
    figuresAtLevel,
    heatAtLevel,
    oddsOf,
    ONE_TO_TWENTY,
    type HeatCell,
    type LevelFigures,
    type OddsColumn,
  } from '@shared/turning/odds'
  import { untrack } from 'svelte'
  import Select from '../../ui/Select.svelte'
  import { inBackground } from './background'
  import HeatMap from './HeatMap.svelte'
  import LevelChart from './LevelChart.svelte'
  import OddsTable from '../../views/odds/OddsTable.svelte'

  interface Props {
    /** The same turner and encounter under another rule set, in the given mode if it has it. */
    attemptUnder: (rules: RulesId, mode: Mode | undefined) => Attempt
    current: RulesId
  }

  const AFTER_KEY_MS = 120
  /** A chart takes several frames to draw, so it waits for a pause this long. */
  const END_OF_TYPING_MS = 500

  let { attemptUnder, current }: Props = $props()
  let modes: Partial<Record<RulesId, Mode>> = $state({})
  let table: { attempts: Attempt[]; columns: OddsColumn[] } | null = $state.raw(null)
  let levels: { name: string; figures: LevelFigures[] }[] = $state.raw([])
  let heat: Partial<Record<RulesId, { turner: string; cells: HeatCell[] }>> = $state.raw({})
  let busy = $state(true)

  const possible = $derived(
    RULE_SETS.map(({ id }) => attemptUnder(id, modes[id])).filter(
      ({ rules, turner }) => !whyCannotTurn(ruleSetOf(rules), turner),
    ),
  )
  const nameOf = ({ rules }: Attempt): string => ruleSetOf(rules).name
  const namesBy = (period: Period): string =>
    listed(RULE_SETS.filter((each) => each.period === period).map(({ name }) => name))

  function* tabulate(attempts: Attempt[]): Generator<void, void> {
    const columns: OddsColumn[] = []
    for (const attempt of attempts) yield void columns.push({ label: nameOf(attempt), odds: oddsOf(attempt) })
    table = { attempts, columns }
  }

  function* chart(attempts: Attempt[]): Generator<'pause' | void, void> {
    const series = attempts.map((attempt) => ({
      attempt,
      name: nameOf(attempt),
      figures: [] as LevelFigures[],
    }))
    for (const { attempt, figures } of series)
      for (const level of ONE_TO_TWENTY) yield void figures.push(figuresAtLevel(attempt, level))
    levels = series
    yield 'pause'

    for (const attempt of attempts) {
      // A heat map does not depend on the encounter's creatures.
      const turner = JSON.stringify({ ...attempt, creatures: [] })
      if (heat[attempt.rules]?.turner === turner) continue
      const cells: HeatCell[] = []
      for (const level of ONE_TO_TWENTY) yield void cells.push(...heatAtLevel(attempt, level))
      heat = { ...heat, [attempt.rules]: { turner, cells } }
      yield 'pause'
    }
    busy = false
  }

  $effect(() => inBackground(tabulate(possible), AFTER_KEY_MS))
  $effect(() => {
    busy = true
    return inBackground(chart(possible), untrack(() => levels.length) ? END_OF_TYPING_MS : 0)
  })

  const FACTS: [string, (attempt: Attempt) => string][] = [
    ['Mode', ({ rules, mode }) => modeOf(rules, mode).label],
    ['Turning level', (attempt) => String(setUp(attempt).level.value)],
    ['Check', (attempt) => `d20 ${signed(setUp(attempt).checkBonus.value)}`],
    [
      'Uses',
      ({ rules, turner }) => `${usesOf(rules, turner).value} per ${periodOf(rules, turner, turner.pool)}`,
    ],
  ]
</script>

<div class="comparison stack" aria-busy={busy}>
  <section class="stack">
    <p>
      These are the odds of one attempt. Uses come by the day under {namesBy('day')}, and by the encounter
      under
      {namesBy('encounter')}. This campaign plays under {ruleSetOf(current).name}.
    </p>
    {#each RULE_SETS.filter(({ id, rivalModes }) => rivalModes && id !== current) as { id, name, modes: rivals } (id)}
      <Select
        label="{name} mode"
        width="8rem"
        value={modes[id] ?? rivals[0].id}
        options={rivals.map(({ id, label }) => ({ value: id, label }))}
        onchange={(mode) => (modes[id] = mode)}
      />
    {/each}
    {#if table}
      {const { attempts, columns } = $derived(table)}
      <OddsTable
        label="Odds under each rule set"
        {columns}
        facts={FACTS.map(([label, word]) => ({ label, cells: attempts.map(word) }))}
      />
    {/if}
  </section>
  {#if levels.length}
    <section class="stack" aria-label="Across the levels">
      <h2>Across the levels</h2>
      <LevelChart series={levels} />
    </section>
    <section class="stack" aria-label="Level against Hit Dice">
      <h2>Level against Hit Dice</h2>
      <p class="muted small">
        This turner against one undead with no turn resistance. The colour is the likeliest effect; the deeper
        it is, the likelier that the creature is affected at all.
      </p>
      <div class="maps">
        {#each RULE_SETS as { id, name } (id)}
          {#if heat[id]}<HeatMap {name} cells={heat[id].cells} />{/if}
        {/each}
      </div>
    </section>
  {/if}
</div>

<style>
  .comparison {
    gap: var(--space-5);
  }

  .maps {
    display: grid;
    gap: var(--space-4);
    grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr));
  }

  .maps > :global(:has(details[open])) {
    grid-column: 1 / -1;
  }
</style>
