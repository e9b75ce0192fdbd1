<!-- @component The rule set tried on an encounter: with chosen dice, or as odds against another's at each level. -->
<script lang="ts" module>
  import type { TryOut } from '@shared/turners/try-out'

  /** The DM's choices outlast the tab. */
  const chosen: { scene?: string; rival?: string } & Partial<Pick<TryOut, 'turningClass' | 'level'>> = $state(
    {},
  )
</script>

<script lang="ts">
  import { sampleCampaign } from '@shared/campaign/sample'
  import type { Campaign } from '@shared/model/campaign'
  import { LIMITS } from '@shared/model/limits'
  import type { RuleSetData } from '@shared/model/rule-set'
  import { mainClassOf } from '@shared/roster/what-if'
  import { capitalised } from '@shared/text/format'
  import { attemptTried, figuresTried } from '@shared/turners/try-out'
  import { turnersOf, type Turning } from '@shared/turners/turners'
  import { ruleSetOf, TURNING_CLASSES } from '@shared/turning'
  import { oddsOf, ONE_TO_TWENTY, type LevelFigures } from '@shared/turning/odds'
  import { ruleChoices } from '../../../state/rule-sets'
  import { workspace } from '../../../state/workspace.svelte'
  import NumberField from '../../../ui/NumberField.svelte'
  import Select from '../../../ui/Select.svelte'
  import { inBackground } from '../../../views/odds/background'
  import LevelChart from '../../../views/odds/LevelChart.svelte'
  import OddsTable from '../../../views/odds/OddsTable.svelte'
  import Rehearsal from '../../../views/turning/Rehearsal.svelte'

  let { rules, modeId, shown }: { rules: RuleSetData; modeId: string; shown: 'try' | 'odds' } = $props()

  const AFTER_KEY_MS = 250

  interface Scene extends Pick<TryOut, 'campaign' | 'encounter'> {
    value: string
    label: string
    turner: Turning
  }

  function scenesIn(campaign: Campaign, suffix: string = ''): Scene[] {
    return campaign.encounters.flatMap((encounter) => {
      const turner = turnersOf(campaign, encounter).find(({ character, out }) => character && !out)
      const [value, label] = [`${campaign.id} ${encounter.id}`, encounter.name + suffix]
      return turner && encounter.monsters.length > 0 ? { value, label, campaign, encounter, turner } : []
    })
  }

  const own = $derived(scenesIn(workspace.campaign!))
  const scenes = $derived(own.length > 0 ? own : scenesIn(sampleCampaign('sample'), ' (sample)'))
  const scene = $derived(scenes.find(({ value }) => value === chosen.scene) ?? scenes[0]!)
  const { turning, label: turnerName, id: turnerId } = $derived(scene.turner)
  const turningClass = $derived(chosen.turningClass ?? mainClassOf(turning))
  const level = $derived(chosen.level ?? turning.classes[mainClassOf(turning)])
  // A rule set of the DM's own says its rulings itself.
  const under = (builtIn: boolean): TryOut => ({
    campaign: builtIn ? scene.campaign : { ...scene.campaign, rulings: {} },
    encounter: scene.encounter,
    turnerId,
    turningClass,
    level,
  })

  const mode = $derived(ruleSetOf(rules).modes.find(({ id }) => id === modeId) ?? ruleSetOf(rules).modes[0])
  const rivals = $derived(
    ruleChoices().filter((each) => ruleSetOf(each).id !== rules.id && ruleSetOf(each).problems.length === 0),
  )
  const rival = $derived(
    rivals.find((each) => ruleSetOf(each).id === (chosen.rival ?? rules.basedOn)) ?? rivals[0]!,
  )
  const sides = $derived([
    { name: ruleSetOf(rival).name, rules: rival, tryOut: under(typeof rival === 'string') },
    { name: 'Your rule', rules, tryOut: under(false) },
  ])
  const attempt = $derived(attemptTried(rules, mode, under(false)))
  const columns = $derived(
    sides.flatMap(({ name, rules, tryOut }) => {
      const tried = attemptTried(rules, mode, tryOut)
      return tried ? { label: name, odds: oddsOf(tried) } : []
    }),
  )

  let series: { name: string; figures: LevelFigures[] }[] = $state.raw([])
  let busy = $state(true)

  function* chart(all: typeof sides, like: typeof mode): Generator<void, void> {
    const drawn = all.map((side) => ({ ...side, figures: [] as LevelFigures[] }))
    for (const { rules, tryOut, figures } of drawn)
      for (const level of ONE_TO_TWENTY)
        yield void figures.push(figuresTried(rules, like, { ...tryOut, level }))
    series = drawn
    busy = false
  }

  $effect(() => {
    if (shown !== 'odds') return
    busy = true
    return inBackground(chart(sides, mode), AFTER_KEY_MS)
  })
</script>

<div class="stack">
  <div class="fields">
    <Select
      label="Encounter"
      options={scenes}
      value={scene.value}
      onchange={(value) => (chosen.scene = value)}
    />
    <Select
      label="{turnerName} as a"
      width="6.5rem"
      options={TURNING_CLASSES.map((value) => ({ value, label: value }))}
      value={turningClass}
      onchange={(value) => (chosen.turningClass = value)}
    />
    <NumberField
      label="Of level"
      width="3rem"
      min={1}
      max={LIMITS.level}
      value={level}
      oninput={(value) => (chosen.level = value)}
    />
    {#if shown === 'odds'}
      <Select
        label="Against"
        options={rivals.map(ruleSetOf).map(({ id, name }) => ({ value: id, label: name }))}
        value={ruleSetOf(rival).id}
        onchange={(id) => (chosen.rival = id)}
      />
    {/if}
  </div>
  {#if !attempt}<p>A {turningClass} of level {level} cannot turn under your rule.</p>{/if}
  {#if shown === 'try'}
    {#if attempt}<Rehearsal {attempt} />{/if}
  {:else}
    <div class="chart" aria-busy={busy}>
      {#if series.length > 0}<LevelChart {series} axis="{capitalised(turningClass)} level" />{/if}
    </div>
    {#if columns.length > 0}<OddsTable label="Odds at level {level}" {columns} />{/if}
  {/if}
</div>

<style>
  .chart {
    min-height: 290px;
  }
</style>
