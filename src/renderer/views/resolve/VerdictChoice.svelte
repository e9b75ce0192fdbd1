<!-- @component A hit, a miss or a save, which the DM can overrule. -->
<script lang="ts">
  import type { Verdict } from '@shared/dice/tray'
  import { capitalised } from '@shared/text/format'
  import type { TypedThrows } from './typed-throws.svelte'
  import WordChoice from './WordChoice.svelte'

  let { throws, verdict, of }: { throws: TypedThrows | undefined; verdict: Verdict; of: string } = $props()
  const { key, value, byRule, options } = $derived(verdict)
</script>

<WordChoice
  label="Outcome of {of}"
  {value}
  options={options.map((each) => ({ value: each, label: capitalised(each) }))}
  onchange={throws && ((chosen) => throws.overrule(key, chosen, byRule))}
>
  <b class={value}>{capitalised(value)}</b>
</WordChoice>

<style>
  b {
    color: var(--unaffected);
    white-space: nowrap;
  }

  .hit,
  .failed,
  .affected {
    color: var(--damaged);
  }

  .critical {
    color: var(--destroyed);
  }

  .saved {
    color: var(--good);
  }
</style>
