<!-- @component The range of days that the campaign report covers. It fetches their figures. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import type { Campaign } from '@shared/model/campaign'
  import { campaignReportOf, type CampaignReport } from '@shared/sheet/report'
  import { call } from '../../state/bridge'
  import NumberField from '../../ui/NumberField.svelte'

  interface Props {
    campaign: Campaign
    onreport: (report: CampaignReport | null) => void
  }

  let { campaign, onreport }: Props = $props()

  let first = $state(1)
  let last = $state(untrack(() => campaign.day))
  let error = $state('')

  $effect(() => {
    const days = { fromDay: Math.min(first, last), toDay: Math.max(first, last) }
    let stale = false
    void Promise.all([call('historyFigures', days), call('historyProgress', days)]).then(
      ([figures, progress]) => {
        if (stale) return
        error = !figures.ok ? figures.error : progress.ok ? '' : progress.error
        onreport(
          figures.ok && progress.ok ? campaignReportOf(campaign, days, figures.value, progress.value) : null,
        )
      },
    )
    return () => void (stale = true)
  })
</script>

<div class="fields">
  <NumberField label="From day" value={first} min={1} max={campaign.day} oninput={(day) => (first = day)} />
  <NumberField label="To day" value={last} min={1} max={campaign.day} oninput={(day) => (last = day)} />
</div>
{#if error}<p class="error" role="alert">{error}</p>{/if}
