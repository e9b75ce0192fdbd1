import { conditionName, conditionsInForce, dropConditions, ruleOf } from '../../combat/conditions'
import { afresh, creatureOf, type Being, type Creature } from '../../combat/creatures'
import { resolveHarm } from '../../combat/damage/harm'
import { parseDamageLine, rollDamage } from '../../combat/damage/line'
import { defencesOf } from '../../combat/defences'
import { recoveryIn, STABLE_ON } from '../../combat/recovery'
import { rollSave, wordSave } from '../../combat/saving-throw'
import { seededRandom, seedOf } from '../../dice/dice'
import { steadyRoller, trayOf, type Tray } from '../../dice/tray'
import type { Campaign } from '../../model/campaign'
import type { Encounter } from '../../model/encounter'
import { counted } from '../../text/format'
import { log } from './handler'
import { landHarm } from './harm'
import { ending, mend, wound } from './wounds'
import { figure } from '../../combat/figure'

/**
 * What befalls a creature as its turn starts, once a round however often it delays. Many commands start a turn, so
 * these dice are drawn from the state of the fight: to undo and go on again rolls the same.
 */
export function keepUp(campaign: Campaign, encounter: Encounter, id: string): void {
  const creature = creatureOf(campaign, encounter, id)
  const { round, log: lines } = encounter
  if (creature.combatant.upkeepInRound === round) return
  const logged = lines.length
  const tray = trayOf(
    {},
    steadyRoller(seededRandom(seedOf(`${campaign.id} ${encounter.id} ${round} ${id} ${logged}`))),
  )
  recover(encounter, creature, 1)
  bleed(encounter, afresh(creature), tray)
  suffer(campaign, encounter, creature, tray)
  saveAgain(encounter, afresh(creature), tray)
  if (encounter.log.length > logged) creature.combatant.upkeepInRound = round
}

export function recover(encounter: Encounter | null, being: Being, rounds: number): void {
  const { nonlethal, hp } = recoveryIn(rounds, being)
  if (nonlethal + hp === 0) return
  being.vitals.nonlethal -= nonlethal
  mend(being, hp)
  const gains = [nonlethal > 0 && `${nonlethal} nonlethal damage`, hp > 0 && counted(hp, 'hit point')].filter(
    Boolean,
  )
  const cause = hp > 0 || !defencesOf(being).regeneration ? 'fast healing' : 'regeneration'
  log(encounter, `${being.label} heals ${gains.join(' and ')} by ${cause}${ending(being)}.`)
}

function bleed(encounter: Encounter, creature: Creature, tray: Tray): void {
  if (creature.health !== 'dying') return
  const { face } = tray.die('dying', 100)
  if (face <= STABLE_ON) creature.vitals.stable = true
  else wound(creature, 1)
  log(
    encounter,
    `${creature.label} rolls ${face} on d%${face <= STABLE_ON ? '' : ', loses 1 hit point'}${ending(creature)}.`,
  )
}

function suffer({ massiveDamage }: Campaign, encounter: Encounter, creature: Creature, tray: Tray): void {
  for (const condition of conditionsInForce(creature.vitals)) {
    const line = parseDamageLine(ruleOf(condition).eachTurn ?? '')
    const now = afresh(creature)
    if ('error' in line || now.out) continue
    const { parts, save: call } = line.value
    const saving = call && rollSave(now, call, tray, `${condition.id}/save`)
    const options = { massiveDamage, save: call && saving && { ...call, made: saving.made } }
    const harm = resolveHarm(
      now,
      rollDamage(parts, tray, condition.id).parts,
      options,
      tray,
      `${condition.id}/harm`,
    )
    const saves = saving ? `, ${saving.made ? 'saves' : 'fails to save'} (${wordSave(saving)})` : ''
    landHarm(encounter, now, harm, `(${conditionName(condition).toLowerCase()}${saves})`)
  }
}

const SAVES = { will: 'will', fortitude: 'fort', reflex: 'ref' } as const

/** Against a turning whose rule allows a new save each round. */
function saveAgain(encounter: Encounter, creature: Creature, tray: Tray): void {
  for (const condition of creature.out ? [] : [...creature.vitals.conditions]) {
    const again = condition.turning?.savesAgain
    if (!again) continue
    const save = SAVES[again.save]
    const base = (figure(creature, save).base ?? 0) + again.resistance
    const result = rollSave(creature, { save, dc: again.dc, base }, tray, `${condition.id}/again`)
    const state = conditionName(condition).toLowerCase()
    if (result.made) dropConditions(creature.vitals, ({ id }) => id === condition.id)
    log(
      encounter,
      `${creature.label} ${result.made ? 'saves' : 'fails to save'} (${wordSave(result)}), and ${result.made ? 'is no longer' : 'stays'} ${state}.`,
    )
  }
}
