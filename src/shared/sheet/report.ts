import type { Advancement } from '../history/experience'
import type { TurnerRecord } from '../history/figures'
import type { Campaign } from '../model/campaign'
import { counted } from '../text/format'
import { ruleSetOf } from '../turning'

export interface CampaignReport {
  title: string
  summary: string[]
  turners: TurnerRecord[]
  progress: Advancement[]
}

export function campaignReportOf(
  campaign: Campaign,
  days: { fromDay: number; toDay: number },
  turners: TurnerRecord[],
  progress: Advancement[] = [],
): CampaignReport {
  const sum = (figure: 'spent' | 'attempts'): number =>
    turners.reduce((all, { total }) => all + total[figure], 0)
  return {
    title: campaign.name,
    summary: [
      'Campaign report',
      days.fromDay === days.toDay ? `Day ${days.fromDay}` : `Days ${days.fromDay} to ${days.toDay}`,
      ruleSetOf(campaign.rules).name,
      counted(sum('attempts'), 'attempt'),
      `${counted(sum('spent'), 'use')} spent`,
    ],
    turners,
    progress,
  }
}
