import type { Campaign } from '../model/campaign'
import type { Character, CharacterSheet, Servant } from '../model/character'
import type { Combatant, Encounter } from '../model/encounter'
import type { Monster } from '../model/monster'
import type { TurningAbility } from '../model/turning-ability'
import type { Vitals } from '../model/vitals'
import { Refusal } from '../refusal'
import { healthOf, isOut, type Health } from './health'
import { combatantsOf, findCombatant } from './order'

/** A character or a monster seen in one way, in a fight or between fights. Built from a draft, it points into the draft. */
export interface Being {
  id: string
  label: string
  character: Character | null
  monster: Monster | null
  vitals: Vitals
  /** Null, as `maxHp` is, for a character whose player keeps the count. */
  hp: number | null
  maxHp: number | null
  health: Health
  /** Dead or destroyed. */
  out: boolean
  ac: number | null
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

/** All of a character's class levels: 0 for one who has only a name. */
export function classLevelsOf({ turning, otherClasses }: CharacterSheet): number {
  const levels = [...Object.values(turning.classes), ...otherClasses.map((each) => each.levels)]
  return levels.reduce((sum, each) => sum + each)
}

export function levelOf(character: CharacterSheet): number {
  return Math.max(1, classLevelsOf(character))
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
  return (combatant) => {
    if (combatant.kind === 'character') {
      return { ...beingOfCharacter(characterOf(campaign, combatant.characterId)), combatant }
    }
    const monster = monsters.get(combatant.monsterId)
    if (!monster) throw new Refusal(`${encounter.name} has lost the stat block "${combatant.monsterId}".`)
    const label = combatant.number === null ? monster.name : `${monster.name} ${combatant.number}`
    return Object.assign(being(combatant, label, null, monster, combatant.turning ?? monster.turning), {
      combatant,
    })
  }
}

/** "Ghoul 2", or "3 creatures": short enough to follow "Undo". */
export function named(beings: readonly Being[]): string {
  return beings.length === 1 ? beings[0]!.label : `${beings.length} creatures`
}

/** One literal and no spreads: it runs for every combatant at every key. */
function being(
  { id, vitals, maxHp }: Pick<Being, 'id' | 'vitals' | 'maxHp'>,
  label: string,
  character: Character | null,
  monster: Monster | null,
  ability: TurningAbility | null,
): Being {
  const health = healthOf(vitals, maxHp, monster)
  return {
    id,
    label,
    character,
    monster,
    vitals,
    hp: maxHp === null ? null : maxHp - vitals.damage,
    maxHp,
    health,
    out: isOut(health),
    ac: character?.ac ?? monster?.ac.total ?? null,
    initiativeModifier: character?.initiative ?? monster?.initiative ?? 0,
    turning: ability && Object.values(ability.classes).some((levels) => levels > 0) ? ability : null,
  }
}
