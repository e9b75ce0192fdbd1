import type { Campaign } from '../model/campaign'
import { LedgerEntry, RecordedAttempt, RecordedOutcome } from '../model/history'
import type { Rules } from '../model/rule-set'
import { hasTurning, ruleSetOf } from '../turning'
import type { PastTurner } from './timeline'

// What the form for an entry starts from, when the DM types one in after a fight on paper.

/** The party's turners. An entry's own turner is among them under the name that it recorded. */
export function turnersFor({ party, rules }: Campaign, entry?: LedgerEntry): PastTurner[] {
  const others = party.filter(
    ({ id, turning }) => hasTurning(ruleSetOf(rules), turning) && id !== entry?.turnerId,
  )
  const own = entry ? [{ id: entry.turnerId, name: entry.turnerName }] : []
  return [...own, ...others.map(({ id, name }) => ({ id, name }))]
}

/** Null while nobody in the party turns. */
export function blankEntry(campaign: Campaign): LedgerEntry | null {
  const [turner] = turnersFor(campaign)
  if (!turner) return null
  return LedgerEntry.parse({
    id: 'new',
    day: campaign.day,
    kind: 'attempt',
    turnerId: turner.id,
    turnerName: turner.name,
    encounterId: null,
    encounterName: null,
    pool: 'undead',
    uses: 1,
  })
}

export function blankAttempt(rules: Rules): RecordedAttempt {
  const figures = { level: null, d20: null, check: null, damageRoll: null }
  const { id, name, modes } = ruleSetOf(rules)
  return RecordedAttempt.parse({
    rules: id,
    rulesName: name,
    mode: modes[0].id,
    modeLabel: modes[0].label,
    ...figures,
    outcomes: [],
  })
}

/** Creatures come in packs, so a new one is like the last: "Ghoul 2" follows "Ghoul 1". */
export function nextCreature(last?: RecordedOutcome): RecordedOutcome {
  const label = last?.label.replace(/\d+$/, (number) => String(Number(number) + 1)) ?? ''
  return RecordedOutcome.parse({
    label,
    hitDice: last?.hitDice ?? 1,
    outcome: last?.outcome ?? 'turned',
    reason: '',
  })
}

/** Naming one of the campaign's encounters ties the entry to it, which counts where uses come by the encounter. */
export function encounterNamed(
  campaign: Campaign,
  typed: string,
): Pick<LedgerEntry, 'encounterId' | 'encounterName'> {
  const name = typed.trim()
  const named = campaign.encounters.filter((encounter) => encounter.name === name)
  const encounter = named.find(({ status }) => status === 'running') ?? named[0]
  return { encounterId: encounter?.id ?? null, encounterName: name || null }
}
