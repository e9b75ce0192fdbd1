<!-- @component A rule set of the DM's own: the form on the left, and what follows from it on the right. -->
<script lang="ts">
  import arrowLeftIcon from 'lucide-static/icons/arrow-left.svg?raw'
  import { LIMITS } from '@shared/model/limits'
  import { ruleSetOf, type RuleProblem } from '@shared/turning'
  import { modeWithProblem, placeOfProblem } from '@shared/turning/workshop/problems'
  import { tick, untrack } from 'svelte'
  import { ruleChoices } from '../../../state/rule-sets'
  import Button from '../../../ui/Button.svelte'
  import IconButton from '../../../ui/IconButton.svelte'
  import Page from '../../../ui/Page.svelte'
  import Tabs from '../../../ui/Tabs.svelte'
  import TextField from '../../../ui/TextField.svelte'
  import { finishTyping } from '../../../ui/typing.svelte'
  import { exportRules, isPlayed, playUnder, workshop } from '../own-rules.svelte'
  import RuleInWords from '../RuleInWords.svelte'
  import { RuleDraft } from './draft.svelte'
  import { followChange } from './follow-change'
  import FormulaHelp from './FormulaHelp.svelte'
  import Modes from './Modes.svelte'
  import RulingFields from './RulingFields.svelte'
  import TurnerFields from './TurnerFields.svelte'

  let { id }: { id: string } = $props()

  const TABS = [
    { value: 'words', label: 'In words' },
    { value: 'try', label: 'Try it' },
    { value: 'odds', label: 'Odds' },
  ] as const

  const draft = new RuleDraft(untrack(() => id))
  const { data, lens, sound } = $derived(draft)
  const { problems } = $derived(draft.ruleSet)
  let tab: (typeof TABS)[number]['value'] = $state('words')
  let selected = $state(0)
  const index = $derived(Math.min(selected, data.modes.length - 1))
  let form: HTMLFormElement

  function checkName(name: string): string | undefined {
    const taken = ruleChoices()
      .map(ruleSetOf)
      .some((other) => other.id !== id && other.name === name.trim())
    return taken ? 'Another rule set has that name.' : undefined
  }

  async function goTo(problem: RuleProblem): Promise<void> {
    selected = modeWithProblem(problem) ?? selected
    await tick()
    form.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus()
  }

  /** A number or a name that cannot be kept holds the DM at its field. */
  function isFinished(): boolean {
    if (form.checkValidity()) return finishTyping()
    form.querySelector<HTMLElement>('input:invalid')?.focus()
    return false
  }

  function leave(): void {
    if (finishTyping()) workshop.id = null
  }

  async function play(): Promise<void> {
    if (isFinished() && (await playUnder(data))) leave()
  }

  $effect(() => form.querySelector('input')?.select())
</script>

<Page title={data.name} flush>
  {#snippet before()}<IconButton label="All rule sets" icon={arrowLeftIcon} onclick={leave} />{/snippet}
  {#snippet actions()}
    <Button variant="quiet" disabled={problems.length > 0} onclick={() => isFinished() && exportRules(data)}>
      Export as a file…
    </Button>
    {#if isPlayed(data)}
      <Button variant="primary" onclick={() => isFinished() && leave()}>Done</Button>
    {:else}
      <Button variant="primary" disabled={problems.length > 0} onclick={play}>Play under it</Button>
    {/if}
  {/snippet}
  <div class="workshop">
    <form
      class="stack"
      aria-label="The rule"
      novalidate
      bind:this={form}
      onsubmit={(event) => event.preventDefault()}
    >
      <section>
        <TextField
          label="Name"
          required="Type a name."
          most={LIMITS.name}
          check={checkName}
          value={data.name}
          oninput={lens.at('name').set}
        />
        <FormulaHelp />
      </section>
      <TurnerFields {lens} />
      <Modes {draft} {index} onselect={(chosen) => (selected = chosen)} />
      <RulingFields {lens} />
    </form>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <section class="beside" aria-label="What follows from it" tabindex="0">
      <Tabs label="Views of the rule" tabs={TABS} bind:value={tab}>
        {#snippet children(shown)}
          {#if problems.length > 0}
            <p class="faults small">
              To mend:
              {#each problems as problem, at (at)}
                {at > 0 ? ';' : ''}
                <button type="button" class="bare" title={problem.message} onclick={() => goTo(problem)}>
                  {placeOfProblem(data, problem)}
                </button>
              {/each}.
              {sound && shown !== 'words'
                ? 'Until then, this is the last sound version.'
                : 'The draft is kept.'}
            </p>
          {/if}
          {#if shown === 'words'}
            <div {@attach followChange(() => data)}><RuleInWords rules={data} rulings={{}} /></div>
          {:else if sound}
            {#await import('./Trials.svelte') then { default: Trials }}
              <Trials rules={sound} modeId={data.modes[index]!.id} {shown} />
            {/await}
          {/if}
        {/snippet}
      </Tabs>
    </section>
  </div>
</Page>

<style>
  .workshop {
    display: grid;
    height: 100%;
    grid-template: minmax(0, 1fr) / minmax(31.5rem, 1.2fr) minmax(0, 1fr);
  }

  form,
  .beside {
    position: relative;
    padding: var(--space-3) var(--space-4) var(--space-5) var(--space-5);
    overflow: auto;
  }

  form {
    gap: var(--space-4);
  }

  form :global(section) {
    display: flex;
    flex-direction: column;
    gap: 6px;
  }

  .beside {
    padding-left: var(--space-4);
    border-left: 1px solid var(--rule);
    outline-offset: -2px;
  }

  section.beside {
    padding-top: 0;
    scroll-padding-block: 4rem;
  }

  /* The tabs stay in reach while the prose follows the form. */
  .beside :global(.tabs) {
    position: sticky;
    z-index: 1;
    top: 0;
    padding-top: var(--space-3);
    background: var(--page);
    /* Bullets hang to the left of the prose, and must pass behind the tabs too. */
    box-shadow: -6px 0 var(--page);
  }

  .beside :global(.reworded) {
    background: var(--selected);
  }

  .faults {
    margin-bottom: var(--space-3);
    padding-left: var(--space-2);
    border-left: 2px solid var(--danger);
  }

  .faults button {
    color: var(--danger);
    text-decoration: underline;
  }
</style>
