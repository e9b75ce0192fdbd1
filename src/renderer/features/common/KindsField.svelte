<!-- @component Kinds of creature, picked or typed. Plurals are understood, and a kind that no monster has is pointed out. -->
<script lang="ts">
  import { LIMITS } from '@shared/model/limits'
  import { kindsOf } from '@shared/model/monster-kinds'
  import { RULE_LIMITS } from '@shared/model/rule-limits'
  import { listed } from '@shared/text/format'
  import { kindsNamed, KNOWN_KINDS, LIVING } from '@shared/turning'
  import { bestiary } from '../../state/bestiary.svelte'
  import type { FieldProps } from '../../ui/Field.svelte'
  import ParsedField, { type Parsed } from '../../ui/ParsedField.svelte'

  interface Props extends FieldProps {
    value: readonly string[]
    placeholder?: string
    onchange: (kinds: string[]) => void
  }

  let { value, onchange, ...field }: Props = $props()

  void bestiary.load()
  const borne = $derived(new Set([LIVING, 'cleric', ...bestiary.monsters.flatMap(kindsOf)]))
  const known = $derived([...new Set([...KNOWN_KINDS, ...borne])].filter(Boolean).sort())
  const strange = $derived(bestiary.loaded ? value.filter((kind) => !borne.has(kind)) : [])

  function parse(text: string): Parsed<string[]> {
    const kinds = kindsNamed(text.split(/[,;]/), known)
    if (kinds.length > RULE_LIMITS.kinds) return { error: `Name at most ${RULE_LIMITS.kinds} kinds.` }
    return kinds.some(({ length }) => length > LIMITS.name)
      ? { error: 'Put commas between the kinds.' }
      : { value: kinds }
  }

  function add({ currentTarget: list }: { currentTarget: HTMLSelectElement }): void {
    onchange([...value, list.value])
    list.value = ''
  }
</script>

<div class="kinds">
  <ParsedField
    {...field}
    value={[...value]}
    {parse}
    format={(kinds) => kinds.join(', ')}
    oninput={onchange}
  />
  <select
    aria-label="Add to: {field.label}"
    class={{ lower: !field.hideLabel }}
    disabled={value.length >= RULE_LIMITS.kinds}
    onchange={add}
  >
    <option value="" hidden>Add…</option>
    {#each known.filter((kind) => !value.includes(kind)) as kind (kind)}<option>{kind}</option>{/each}
  </select>
  {#if strange.length > 0}
    <p class="error" role="status">
      No monster in the bestiary is {listed(
        strange.map((kind) => `“${kind}”`),
        'or',
      )}, so that reaches nothing.
    </p>
  {/if}
</div>

<style>
  .kinds {
    display: grid;
    align-items: start;
    gap: 2px var(--space-1);
    grid-template-columns: minmax(0, 1fr) 5rem;
  }

  .lower {
    margin-top: calc(1.35 * var(--text-sm) + 2px);
  }

  p {
    grid-column: 1 / -1;
    overflow-wrap: anywhere;
  }
</style>
