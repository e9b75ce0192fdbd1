import type { Campaign } from '../model/campaign'
import type { Character, Servant } from '../model/character'
import type { Combatant, Encounter } from '../model/encounter'
import type { Ability } from '../model/figure-words'
import type { Monster, Size } from '../model/monster'
import type { TurningAbility } from '../model/turning-ability'
import { Refusal } from '../refusal'
import { bonusesOn, type Bearer } from './bonuses'
import { figure } from './figure'
import { healthOf, isGrave, isOut, type Health } from './health'
import { combatantsOf, findCombatant } from './order'
import { scoresAtZero } from './scores'

/** A character or a monster seen in one way, in a fight or between fights. Built from a draft, it points into the draft. */
export interface Being extends Bearer {
  id: string
  label: string
  size: Size
  /** As they stand. Null, as `maxHp` is, for a character whose player keeps the count. */
  hp: number | null
  maxHp: number | null
  health: Health
  /** Dead or destroyed. */
  out: boolean
  initiativeModifier: number
  /** Null for one with no levels in a class that turns. */
  turning: TurningAbility | null
}

export interface Creature extends Being {
  combatant: Combatant
}

export function encounterOf(campaign: Campaign, id: string): Encounter {
  const encounter = campaign.encounters.find((each) => each.id === id)
  if (!encounter) throw new Refusal('That encounter has ended or was deleted.')
  return encounter
}

export function characterOf(campaign: Campaign, id: string): Character {
  const character = campaign.party.find((each) => each.id === id)
  if (!character) throw new Refusal('That character is no longer in the party.')
  return character
}

export function beingOfCharacter(character: Character): Being {
  return being(character, character.name, character, null, character.turning)
}

export function beingOfServant(servant: Servant): Being {
  return being(servant, servant.label, null, servant.monster, null)
}

/** Every combatant, in initiative order. */
export function creaturesOf(campaign: Campaign, encounter: Encounter): Creature[] {
  return combatantsOf(encounter).map(creatureReader(campaign, encounter))
}

/** Those with these ids, each once. */
export function creaturesWith(campaign: Campaign, encounter: Encounter, ids: readonly string[]): Creature[] {
  const wanted = new Set(ids)
  const found = encounter.order.filter((id) => wanted.has(id)).map((id) => findCombatant(encounter, id)!)
  if (found.length < wanted.size) throw new Refusal(`That creature is no longer in ${encounter.name}.`)
  return found.map(creatureReader(campaign, encounter))
}

export function creatureOf(campaign: Campaign, encounter: Encounter, id: string): Creature {
  return creaturesWith(campaign, encounter, [id])[0]!
}

/** Combatants, or with no encounter, members of the party and their servants. */
export function beingsWith(campaign: Campaign, encounter: Encounter | null, ids: readonly string[]): Being[] {
  if (encounter) return creaturesWith(campaign, encounter, ids)
  const servants = campaign.party.flatMap((character) => character.servants)
  return [...new Set(ids)].map((id) => {
    const servant = servants.find((each) => each.id === id)
    return servant ? beingOfServant(servant) : beingOfCharacter(characterOf(campaign, id))
  })
}

export function beingOf(campaign: Campaign, encounter: Encounter | null, id: string): Being {
  return beingsWith(campaign, encounter, [id])[0]!
}

/** Looks up the stat blocks once, for reading many combatants. */
export function creatureReader(campaign: Campaign, encounter: Encounter): (combatant: Combatant) => Creature {
  const monsters = new Map(encounter.monsters.map((monster) => [monster.id, monster]))
  const running = encounter.status === 'running'
  const site = encounter.site.presets
  return (combatant) => {
    const caught = running && combatant.flatFooted
    if (combatant.kind === 'character') {
      const character = characterOf(campaign, combatant.characterId)
      const { name, turning } = character
      return Object.assign(being(character, name, character, null, turning, caught, site), { combatant })
    }
    const monster = monsters.get(combatant.monsterId)
    if (!monster) throw new Refusal(`${encounter.name} has lost the stat block "${combatant.monsterId}".`)
    const label = combatant.number === null ? monster.name : `${monster.name} ${combatant.number}`
    return Object.assign(
      being(combatant, label, null, monster, combatant.turning ?? monster.turning, caught, site),
      {
        combatant,
      },
    )
  }
}

/** "Ghoul 2", or "3 creatures": short enough to follow "Undo". */
export function named(beings: readonly Being[]): string {
  return beings.length === 1 ? beings[0]!.label : `${beings.length} creatures`
}

/** The same being after a change to its draft. */
export function afresh<Who extends Being>(stale: Who): Who {
  const { id, vitals, baseHp: maxHp, label, character, monster, turning, flatFooted, site } = stale
  return { ...stale, ...being({ id, vitals, maxHp }, label, character, monster, turning, flatFooted, site) }
}

const MENTAL: readonly Ability[] = ['int', 'wis', 'cha']

/** One literal and no spreads: it runs for every combatant at every key. */
function being(
  { id, vitals, maxHp }: Pick<Being, 'id' | 'vitals' | 'maxHp'>,
  label: string,
  character: Character | null,
  monster: Monster | null,
  ability: TurningAbility | null,
  flatFooted: boolean = false,
  site: readonly string[] = [],
): Being {
  const who: Being = {
    id,
    label,
    character,
    monster,
    vitals,
    flatFooted,
    site,
    size: monster?.size ?? character?.size ?? 'Medium',
    baseHp: maxHp,
    maxHp,
    hp: null,
    health: 'unhurt',
    out: false,
    initiativeModifier: character?.initiative ?? monster?.initiative ?? 0,
    turning: ability && Object.values(ability.classes).some((levels) => levels > 0) ? ability : null,
  }
  const afflicted = vitals.conditions.length > 0
  if (afflicted) who.initiativeModifier = figure(who, 'initiative').value
  if (afflicted && maxHp !== null) who.maxHp = figure(who, 'hp').value
  who.hp = who.maxHp === null ? null : who.maxHp - vitals.damage
  who.health = healthOf(vitals, who.maxHp, monster)
  if (
    afflicted &&
    !isGrave(who.health) &&
    scoresAtZero(who, bonusesOn(who)).some((each) => MENTAL.includes(each))
  )
    who.health = 'unconscious'
  who.out = isOut(who.health)
  return who
}
