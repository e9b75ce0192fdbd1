<script lang="ts">
  import { newMonsterId } from '@shared/bestiary/ids'
  import { applyTemplate, likelyChoices, TEMPLATES, type TemplateId } from '@shared/bestiary/templates'
  import { LIMITS } from '@shared/model/limits'
  import type { Monster } from '@shared/model/monster'
  import { untrack } from 'svelte'
  import Button from '../../../ui/Button.svelte'
  import Choice from '../../../ui/Choice.svelte'
  import Dialog from '../../../ui/Dialog.svelte'
  import TextField from '../../../ui/TextField.svelte'
  import { shelf } from '../../../state/browsing.svelte'
  import MadeBeside from './MadeBeside.svelte'
  import TemplateChoices from './TemplateChoices.svelte'

  let { base, onclose }: { base: Monster; onclose: () => void } = $props()

  const IDS = Object.keys(TEMPLATES) as TemplateId[]
  const OPTIONS = IDS.map((id) => ({ value: id, label: TEMPLATES[id].name }))

  let choices = $state(untrack(() => likelyChoices(base)))
  let id = $state(untrack(() => IDS.find((each) => !TEMPLATES[each].obstacle(base, choices)) ?? 'skeleton'))
  let ownName = $state('')

  const made = $derived(applyTemplate(id, base, choices))
  const after = $derived(
    'monster' in made ? { ...made.monster, name: ownName.trim() || made.monster.name } : null,
  )

  async function save(): Promise<void> {
    if (after && (await shelf.save({ ...after, id: newMonsterId(after.name) }))) onclose()
  }
</script>

<Dialog title="Apply a template to {base.name}" width="58rem" height="88vh" {onclose} onsubmit={save}>
  <Choice label="Template" options={OPTIONS} bind:value={id} />
  <div class="fields">
    <TextField label="Name" width="16rem" placeholder={after?.name} most={LIMITS.name} bind:value={ownName} />
    <TemplateChoices bind:choices asked={TEMPLATES[id].asks} />
  </div>
  <MadeBeside {base} made={after ? { monster: after } : made} />
  {#snippet footer()}
    <p class="grow muted small">It becomes a new monster of your own, which you can edit.</p>
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={!after}>Save</Button>
  {/snippet}
</Dialog>
