<!-- @component A field whose text stands for a value. Wrong text stays, with a message, and holds back its form. -->
<script lang="ts" module>
  import type { HTMLInputAttributes } from 'svelte/elements'
  import type { FieldProps } from './Field.svelte'

  export type Parsed<Value> = { value: Value } | { error: string }

  export interface ValueProps<Value>
    extends
      FieldProps,
      Omit<HTMLInputAttributes, 'value' | 'oninput' | 'onchange' | 'width' | 'min' | 'max'> {
    /** A bound value follows each keystroke that leaves the text right. */
    value: Value
    /** Called at each keystroke that leaves the text right. */
    oninput?: (value: Value) => void
    /** Called when the DM leaves the field or presses Enter, if the text changed and is right. */
    onchange?: (value: Value) => void
    /** Makes it a text area. */
    rows?: number
  }
</script>

<script lang="ts" generics="Value">
  import Field from './Field.svelte'

  interface Props extends ValueProps<Value> {
    parse: (text: string) => Parsed<Value>
    format: (value: Value) => string
  }

  // prettier-ignore
  let { value = $bindable(), parse, format, oninput, onchange, rows, label, hideLabel, hint, error, width, ...rest }: Props = $props()

  let control: HTMLInputElement | HTMLTextAreaElement | undefined = $state()
  // Held until it is committed, so that a change arriving from elsewhere never replaces what is being typed.
  let typed: string | null = $state(null)
  let complaining = $state(false)

  const text = $derived(typed ?? format(value))
  const parsed = $derived(parse(text))
  const problem = $derived('error' in parsed ? parsed.error : '')

  $effect(() => control?.setCustomValidity(problem))

  function type(): void {
    typed = control?.value ?? ''
    if ('error' in parsed) return
    complaining = false
    const next = parsed.value
    value = next
    oninput?.(next)
  }

  function commit(): void {
    if (typed === null) return
    complaining = 'error' in parsed
    if ('error' in parsed) return
    const next = parsed.value
    value = next
    typed = null
    onchange?.(next)
  }
</script>

<Field {label} {hideLabel} {hint} {width} error={(complaining && problem) || error}>
  {#snippet children(attributes)}
    <svelte:element
      this={rows ? 'textarea' : 'input'}
      bind:this={control}
      autocomplete="off"
      spellcheck="false"
      {...rest}
      {...attributes}
      {...{ rows, value: text }}
      oninput={type}
      onchange={commit}
      onfocusout={commit}
      oninvalid={() => (complaining = true)}
    />
  {/snippet}
</Field>
