import { hitDiceOfBearer } from '../../combat/class-levels'
import { conditionLabel, dropConditions, effectNamed, ruleOf } from '../../combat/conditions'
import { afresh, beingOfCharacter, beingOfServant, creaturesOf, type Being } from '../../combat/creatures'
import { runDown } from '../../combat/durations'
import { levelSavesOf, needsLevelSave, type LevelSave } from '../../combat/lost-levels'
import { healsByRest } from '../../combat/recovery'
import { ROUNDS_IN, wordRounds } from '../../combat/spans'
import { trayOf, type Tray } from '../../dice/tray'
import type { Campaign } from '../../model/campaign'
import type { Encounter } from '../../model/encounter'
import { ABILITIES } from '../../model/figure-words'
import { Day } from '../../model/history'
import { Refusal } from '../../refusal'
import { counted, listed } from '../../text/format'
import { dayAllowances } from '../../turners/uses'
import { post } from '../outbox'
import { refillEveryone } from './casting'
import { log, type Handlers } from './handler'
import { inflict } from './inflict'
import { retireEntries } from './ledger'
import { dismissFreeServants } from './servants'
import { recover } from './upkeep'
import { mend } from './wounds'

export const timeHandlers = {
  passTime(campaign, { rounds }) {
    for (const encounter of campaign.encounters) log(encounter, `Time passes: ${wordRounds(rounds)}.`)
    playTime(campaign, rounds)
    return `${wordRounds(rounds)} passing`
  },

  newDay(campaign, { throws }) {
    if (campaign.day === Day.maxValue) throw new Refusal(`A campaign has at most ${Day.maxValue} days.`)
    const record = { day: campaign.day, label: campaign.dayLabel, allowances: dayAllowances(campaign) }
    post(campaign, { kind: 'day', record })
    campaign.day++
    campaign.dayLabel = ''
    retireEntries(campaign)
    for (const encounter of campaign.encounters) log(encounter, `Day ${campaign.day} begins.`)
    playNight(campaign, throws ? trayOf(throws) : null)
    refillEveryone(campaign)
    return 'new day'
  },
} satisfies Partial<Handlers>

interface Living {
  being: Being
  /** The fight that it is in. */
  encounter: Encounter | null
}

/** A prepared monster waits as the DM left it, unless it is a survivor of another fight. */
function thoseInTime(campaign: Campaign): Living[] {
  const between = campaign.party.flatMap((each) => [
    beingOfCharacter(each),
    ...each.servants.map(beingOfServant),
  ])
  const met = campaign.encounters.flatMap((encounter) =>
    creaturesOf(campaign, encounter)
      .filter(
        ({ combatant }) =>
          encounter.status === 'running' || (combatant.kind === 'monster' && combatant.survivor),
      )
      .map((being) => ({ being, encounter })),
  )
  const all = [...between.map((being) => ({ being, encounter: null })), ...met]
  return [...new Map<string, Living>(all.map((each) => [each.being.id, each])).values()]
}

/** What time has done for one creature. */
export interface Passing {
  id: string
  label: string
  ended: string[]
  healed: number
  /** Nothing is rolled for it, so the DM must see to it. */
  dying: boolean
}

/** Runs down what is counted in rounds, in a draft. It lists those for whom there is something to say. */
export function playTime(campaign: Campaign, rounds: number): Passing[] {
  const passings = thoseInTime(campaign).map(({ being, encounter }): Passing => {
    const { id, label, vitals, out } = being
    const hurt = vitals.damage + vitals.nonlethal
    const ended = runDown(campaign, vitals, rounds).map(conditionLabel)
    if (ended.length > 0 && !out)
      log(encounter, `${listed(ended)} ${ended.length > 1 ? 'end' : 'ends'} for ${label}.`)
    recover(encounter, afresh(being), rounds)
    // Nonlethal damage fades by a point a level each hour.
    const faded = Math.floor(rounds / ROUNDS_IN.hour) * Math.ceil(hitDiceOfBearer(being) ?? 1)
    if (!out && faded > 0) vitals.nonlethal = Math.max(0, vitals.nonlethal - faded)
    const healed = hurt - vitals.damage - vitals.nonlethal
    return { id, label, ended: out ? [] : ended, healed, dying: afresh(being).health === 'dying' }
  })
  dismissFreeServants(campaign)
  return passings.filter(({ ended, healed, dying }) => ended.length > 0 || healed > 0 || dying)
}

/** A day's time and a night's rest, in a draft. It returns the saves against negative levels, if it has dice for them. */
export function playNight(campaign: Campaign, tray: Tray | null): LevelSave[] {
  playTime(campaign, ROUNDS_IN.day)
  return thoseInTime(campaign).flatMap(({ being, encounter }) => {
    if (healsByRest(being)) rest(being)
    return tray ? shedLevels(campaign, encounter, afresh(being), tray) : []
  })
}

function rest(being: Being): void {
  const { vitals } = being
  mend(being, Math.ceil(hitDiceOfBearer(being) ?? 1))
  vitals.nonlethal = 0
  for (const ability of ABILITIES) {
    const damage = vitals.conditions.find(
      (each) => each.kind === 'ability damage' && each.ability === ability,
    )
    if (damage) damage.amount = (damage.amount ?? 1) - 1
  }
  dropConditions(
    vitals,
    (each) => (each.kind === 'ability damage' && each.amount === 0) || ruleOf(each).family === 'fatigue',
  )
}

/** They go either way. A lost level stays as a reminder, since the sheet is the player's to change. */
function shedLevels(campaign: Campaign, encounter: Encounter | null, being: Being, tray: Tray): LevelSave[] {
  const saves = levelSavesOf(being, tray)
  if (saves.length === 0) return []
  dropConditions(being.vitals, needsLevelSave)
  const lost = saves.filter(({ verdict }) => verdict.value === 'failed').length
  log(
    encounter,
    `${being.label} sheds ${counted(saves.length, 'negative level')}${lost > 0 ? `, and loses ${counted(lost, 'level')}` : ''}.`,
  )
  const effect = {
    ...effectNamed(`${counted(lost, 'level')} lost on day ${campaign.day}`),
    note: 'Change the sheet, then remove this.',
  }
  if (lost > 0) inflict(campaign, null, [being], { kind: 'effect', effect, span: 'lasting' })
  return saves
}
