import { LIMITS } from '../../model/limits'
import { Attack, type Monster } from '../../model/monster'
import { capitalised } from '../../text/format'
import { leadingWith, plainBonus } from './attacks'
import { modifierOrNone, sizeModifier, wrongType } from './figures'
import { charismaDc, gaining, risen, type NewPower } from './risen'
import { skillsWith } from './skills'
import type { GhostAttack, Template } from './template'

// prettier-ignore
const TYPES = ['aberration', 'animal', 'dragon', 'giant', 'humanoid', 'magical beast', 'monstrous humanoid', 'plant']
const LEAST_CHARISMA = 6
const TOUCHES: Partial<Record<GhostAttack, Partial<Attack>>> = {
  'corrupting touch': { damage: '1d6' },
  'draining touch': { rider: 'ability drain' },
}

function powerOf(name: GhostAttack, ghost: Monster): NewPower {
  const dc = charismaDc(ghost)
  const powers: Record<GhostAttack, Omit<NewPower, 'name'>> = {
    'corrupting gaze': {
      area: { shape: 'gaze', feet: 30 },
      save: 'fort',
      dc,
      damage: '2d10',
      abilityDamage: [{ ability: 'cha', dice: '1d4' }],
      only: ['living'],
    },
    'corrupting touch': { note: '1d6 is counted in its attacks' },
    'draining touch': {
      trigger: 'touch',
      follows: ['draining touch'],
      abilityDamage: [{ ability: 'con', dice: '1d4', drain: true }],
      only: ['living'],
      note: 'or another ability of its choice; it heals 5 hp',
    },
    'frightful moan': {
      area: { shape: 'burst', feet: 30 },
      save: 'will',
      dc,
      condition: 'panicked',
      duration: '2d4 rounds',
      descriptors: ['fear', 'mind-affecting'],
      only: ['living'],
    },
    'horrific appearance': {
      trigger: 'seeing it',
      area: { shape: 'burst', feet: 60 },
      save: 'fort',
      dc,
      abilityDamage: (['str', 'dex', 'con'] as const).map((ability) => ({ ability, dice: '1d4' })),
      only: ['living'],
    },
    malevolence: {
      save: 'will',
      dc: 15 + modifierOrNone(ghost.abilities.cha),
      condition: 'possessed',
      note: 'once a round',
    },
    telekinesis: {
      asSpell: 'telekinesis',
      casterLevel: Math.min(LIMITS.level, Math.max(12, Math.floor(ghost.hitDice))),
      recharge: '1d4 rounds',
    },
  }
  return { name: capitalised(name), kind: 'Su', ...powers[name] }
}

/** As it is when manifested: no armor counts, and Charisma deflects blows. */
function armorClassOf(ghost: Monster): Monster['ac'] {
  const dex = modifierOrNone(ghost.abilities.dex)
  const total = 10 + sizeModifier(ghost) + dex + Math.max(1, modifierOrNone(ghost.abilities.cha))
  return { total, touch: total, flatFooted: total - Math.max(0, dex) }
}

export const ghost: Template = {
  name: 'Ghost',
  asks: ['ghostAttacks'],
  obstacle(base, { ghostAttacks }) {
    const { cha } = base.abilities
    const type = wrongType(base, TYPES)
    if (type) return type
    if (cha !== null && cha < LEAST_CHARISMA)
      return `Its Charisma is ${cha}, and must be ${LEAST_CHARISMA} or more.`
    return ghostAttacks.length < 1 || ghostAttacks.length > 3
      ? 'A ghost has one to three of these attacks.'
      : null
  },
  changes(base, { ghostAttacks }) {
    const undead = risen(base, { cha: 4 }, 0, ['incorporeal traits', 'manifestation', 'rejuvenation'])
    const touches = ghostAttacks
      .filter((name) => name in TOUCHES)
      .map((name) =>
        Attack.parse({ name, bonuses: [plainBonus(undead, 'dex')], range: 'melee touch', ...TOUCHES[name] }),
      )
    const flight = Math.max(30, Number(/fly (\d+)/i.exec(base.speed)?.[1] ?? 0))
    return {
      ...undead,
      ...leadingWith(undead, touches),
      ...gaining(
        undead,
        ghostAttacks.map((name) => powerOf(name, undead)),
      ),
      name: `Ghost ${base.name}`,
      subtypes: [...undead.subtypes, 'incorporeal'],
      speed: `fly ${flight} ft. (perfect)`,
      skills: skillsWith(base, undead, { Hide: 8, Listen: 8, Search: 8, Spot: 8 }),
      ac: armorClassOf(undead),
    }
  },
}
