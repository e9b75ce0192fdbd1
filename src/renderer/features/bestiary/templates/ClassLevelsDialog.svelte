<script lang="ts">
  import { addClassLevels } from '@shared/bestiary/classes'
  import {
    likelyClass,
    likelyClassChoices,
    racialHitDice,
    type ClassChoices,
  } from '@shared/bestiary/classes/choices'
  import { CLASSES, HIGHEST_LEVEL, type ClassName } from '@shared/bestiary/classes/classes'
  import { newMonsterId } from '@shared/bestiary/ids'
  import type { ListedSpell } from '@shared/model/casting'
  import { ABILITIES } from '@shared/model/figure-words'
  import { LIMITS } from '@shared/model/limits'
  import type { Monster } from '@shared/model/monster'
  import { capitalised } from '@shared/text/format'
  import { untrack } from 'svelte'
  import { shelf } from '../../../state/browsing.svelte'
  import { spellbook } from '../../../state/spellbook.svelte'
  import Button from '../../../ui/Button.svelte'
  import Checkbox from '../../../ui/Checkbox.svelte'
  import Dialog from '../../../ui/Dialog.svelte'
  import NumberField from '../../../ui/NumberField.svelte'
  import Select from '../../../ui/Select.svelte'
  import TextField from '../../../ui/TextField.svelte'
  import SpellcastingFields from '../../../views/casting/SpellcastingFields.svelte'
  import MadeBeside from './MadeBeside.svelte'

  let { base, onclose }: { base: Monster; onclose: () => void } = $props()

  const OPTIONS = (Object.keys(CLASSES) as ClassName[]).map((value) => ({ value, label: capitalised(value) }))

  void spellbook.load()

  let className = $state(untrack(() => likelyClass(base)))
  let levels = $state(1)
  let ownName = $state('')
  // What the DM has typed stands while the rest follows the class and the levels.
  let ownScores: Partial<ClassChoices['abilities']> = $state({})
  let ownAssociated: boolean | null = $state(null)
  let ownSpells: Partial<Record<ClassName, ListedSpell[]>> = $state({})

  const likely = $derived(likelyClassChoices(base, className, levels))
  const abilities = $derived({ ...likely.abilities, ...ownScores })
  const associated = $derived(ownAssociated ?? likely.associated)
  const made = $derived(addClassLevels(base, { className, levels, abilities, associated }))
  const offered = $derived(
    'monster' in made ? made.monster.casting.find((each) => each.className === className) : undefined,
  )
  const casting = $derived(offered && { ...offered, spells: ownSpells[className] ?? offered.spells })
  const after = $derived(
    'monster' in made
      ? {
          ...made.monster,
          name: ownName.trim() || made.monster.name,
          casting: made.monster.casting.map((each) => (each === offered ? casting! : each)),
        }
      : null,
  )

  async function save(): Promise<void> {
    if (after && (await shelf.save({ ...after, id: newMonsterId(after.name) }))) onclose()
  }
</script>

<Dialog title="Add class levels to {base.name}" width="58rem" height="88vh" {onclose} onsubmit={save}>
  <div class="fields">
    <Select label="Class" width="8rem" options={OPTIONS} bind:value={className} />
    <NumberField label="Levels to add" width="5.5rem" min={1} max={HIGHEST_LEVEL} bind:value={levels} />
    {#each ABILITIES as ability (ability)}
      <NumberField
        label={capitalised(ability)}
        width="3rem"
        optional
        min={0}
        max={200}
        bind:value={() => abilities[ability], (score) => (ownScores[ability] = score)}
      />
    {/each}
    <TextField label="Name" placeholder={after?.name} most={LIMITS.name} bind:value={ownName} />
  </div>
  {#if racialHitDice(base, className) > 0}
    <Checkbox
      label="The class plays to its strengths, so each level adds 1 to its CR"
      checked={associated}
      onchange={(checked) => (ownAssociated = checked)}
    />
  {/if}
  {#if casting}
    <div class="fields">
      {#key className}
        <SpellcastingFields
          listOnly
          knows={spellbook.knows}
          bind:casting={() => casting, ({ spells }) => (ownSpells[className] = spells)}
        />
      {/key}
    </div>
  {/if}
  <MadeBeside {base} made={after ? { monster: after } : made} />
  {#snippet footer()}
    <p class="grow muted small">
      It becomes a new monster of your own. Feats, skills and gear are left to you.
    </p>
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={!after}>Save</Button>
  {/snippet}
</Dialog>
