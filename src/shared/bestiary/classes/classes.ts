import type { Ability } from '../../model/figure-words'
import type { Save } from '../../model/monster'

export interface CharacterClass {
  die: number
  /** Base attack for each level. */
  attack: number
  goodSaves: Save[]
  /** Best first. */
  abilities: Ability[]
  /** A class for the townsfolk, which counts for less. */
  npc?: true
  /** What it has at a level, as a stat block's lines word it. */
  attacks?: (level: number) => Feature[]
  qualities?: (level: number) => Feature[]
}
type Feature = string | false

const FIGHTING: Ability[] = ['str', 'con', 'dex', 'wis', 'int', 'cha']
const every = (levels: number, level: number): number => Math.floor(level / levels)

const TABLE = {
  barbarian: {
    die: 12,
    attack: 1,
    goodSaves: ['fort'],
    abilities: ['str', 'con', 'dex', 'int', 'wis', 'cha'],
    attacks: (level) => [`rage ${1 + every(4, level)}/day`],
    qualities: (level) => [
      level >= 2 && 'uncanny dodge',
      level >= 3 && `trap sense +${every(3, level)}`,
      level >= 5 && 'improved uncanny dodge',
      level >= 7 && `DR ${every(3, level - 4)}/-`,
    ],
  },
  bard: {
    die: 6,
    attack: 0.75,
    goodSaves: ['ref', 'will'],
    abilities: ['cha', 'dex', 'int', 'con', 'str', 'wis'],
    attacks: (level) => [
      `bardic music ${level}/day`,
      `inspire courage +${1 + every(6, Math.max(0, level - 2))}`,
    ],
  },
  cleric: {
    die: 8,
    attack: 0.75,
    goodSaves: ['fort', 'will'],
    abilities: ['wis', 'cha', 'con', 'str', 'int', 'dex'],
  },
  druid: {
    die: 8,
    attack: 0.75,
    goodSaves: ['fort', 'will'],
    abilities: ['wis', 'con', 'dex', 'cha', 'int', 'str'],
    qualities: (level) => [
      'animal companion',
      level >= 2 && 'woodland stride',
      level >= 5 && `wild shape ${[5, 6, 7, 10, 14, 18].filter((from) => level >= from).length}/day`,
      level >= 9 && 'immunity to poison',
    ],
  },
  fighter: { die: 10, attack: 1, goodSaves: ['fort'], abilities: FIGHTING },
  monk: {
    die: 8,
    attack: 0.75,
    goodSaves: ['fort', 'ref', 'will'],
    abilities: ['wis', 'str', 'dex', 'con', 'int', 'cha'],
    attacks: () => ['flurry of blows'],
    qualities: (level) => [
      level >= 2 && (level >= 9 ? 'improved evasion' : 'evasion'),
      level >= 3 && 'still mind',
      level >= 5 && 'immunity to disease',
      level >= 11 && 'immunity to poison',
      level >= 13 && `SR ${10 + level}`,
      level >= 20 && 'DR 10/magic',
    ],
  },
  paladin: {
    die: 10,
    attack: 1,
    goodSaves: ['fort'],
    abilities: ['str', 'cha', 'wis', 'con', 'int', 'dex'],
    attacks: (level) => [`smite evil ${1 + every(5, level)}/day`],
    qualities: (level) => [
      'detect evil',
      level >= 2 && 'divine grace',
      level >= 2 && 'lay on hands',
      level >= 3 && 'aura of courage',
      level >= 3 && 'immunity to disease and fear',
    ],
  },
  ranger: {
    die: 8,
    attack: 1,
    goodSaves: ['fort', 'ref'],
    abilities: ['str', 'dex', 'wis', 'con', 'int', 'cha'],
    qualities: (level) => [
      'favored enemy',
      'wild empathy',
      level >= 7 && 'woodland stride',
      level >= 9 && 'evasion',
    ],
  },
  rogue: {
    die: 6,
    attack: 0.75,
    goodSaves: ['ref'],
    abilities: ['dex', 'int', 'con', 'str', 'wis', 'cha'],
    attacks: (level) => [`sneak attack +${every(2, level + 1)}d6`],
    qualities: (level) => [
      'trapfinding',
      level >= 2 && 'evasion',
      level >= 3 && `trap sense +${every(3, level)}`,
      level >= 4 && 'uncanny dodge',
      level >= 8 && 'improved uncanny dodge',
    ],
  },
  sorcerer: {
    die: 4,
    attack: 0.5,
    goodSaves: ['will'],
    abilities: ['cha', 'dex', 'con', 'wis', 'int', 'str'],
  },
  wizard: { die: 4, attack: 0.5, goodSaves: ['will'], abilities: ['int', 'dex', 'con', 'wis', 'cha', 'str'] },
  adept: {
    npc: true,
    die: 6,
    attack: 0.5,
    goodSaves: ['will'],
    abilities: ['wis', 'con', 'dex', 'cha', 'int', 'str'],
  },
  aristocrat: {
    npc: true,
    die: 8,
    attack: 0.75,
    goodSaves: ['will'],
    abilities: ['cha', 'int', 'dex', 'wis', 'str', 'con'],
  },
  commoner: { npc: true, die: 4, attack: 0.5, goodSaves: [], abilities: FIGHTING },
  expert: {
    npc: true,
    die: 6,
    attack: 0.75,
    goodSaves: ['will'],
    abilities: ['int', 'dex', 'wis', 'cha', 'con', 'str'],
  },
  warrior: { npc: true, die: 8, attack: 1, goodSaves: ['fort'], abilities: FIGHTING },
} satisfies Record<string, CharacterClass>

export type ClassName = keyof typeof TABLE
export const CLASSES: Record<ClassName, CharacterClass> = TABLE
export const isClassName = (name: string): name is ClassName => Object.hasOwn(CLASSES, name)

/** Where the classes' tables end. */
export const HIGHEST_LEVEL = 20

/** Base attack and base saves. */
export function progressOf(name: ClassName, level: number): Record<Save | 'attack', number> {
  const { attack, goodSaves } = CLASSES[name]
  const save = (which: Save): number =>
    level > 0 && goodSaves.includes(which) ? 2 + every(2, level) : every(3, level)
  return { attack: Math.floor(attack * level), fort: save('fort'), ref: save('ref'), will: save('will') }
}
