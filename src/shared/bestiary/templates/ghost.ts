import { Attack, type Monster, type Trait } from '../../model/monster'
import { leadingWith, plainBonus } from './attacks'
import { modifierOf, sizeModifier, trait, wrongType } from './figures'
import { charismaDc, gaining, risen } from './risen'
import type { GhostAttack, Template } from './template'

// prettier-ignore
const TYPES = ['aberration', 'animal', 'dragon', 'giant', 'humanoid', 'magical beast', 'monstrous humanoid', 'plant']
const LEAST_CHARISMA = 6
const TOUCHES: Partial<Record<GhostAttack, Partial<Attack>>> = {
  'corrupting touch': { damage: '1d6' },
  'draining touch': { damage: '1d4', rider: 'ability drain' },
}

function powerOf(name: GhostAttack, ghost: Monster): Trait {
  const dc = charismaDc(ghost)
  const powers: Record<GhostAttack, Trait> = {
    'corrupting gaze': trait(name, 'within 30 ft., 2d10 damage and 1d4 Cha', 'fort', dc),
    'corrupting touch': trait(name),
    'draining touch': trait(name, 'drains an ability of its choice, and heals it 5 hp'),
    'frightful moan': trait(name, 'within 30 ft., panicked for 2d4 rounds', 'will', dc),
    'horrific appearance': trait(name, 'within 60 ft., 1d4 Str, 1d4 Dex and 1d4 Con', 'fort', dc),
    malevolence: trait(name, 'it takes over the body', 'will', 15 + modifierOf(ghost.abilities.cha)),
    telekinesis: trait(name, 'the spell, once in 1d4 rounds'),
  }
  return powers[name]
}

/** As it is when manifested: no armor counts, and Charisma deflects blows. */
function armorClassOf(ghost: Monster): Monster['ac'] {
  const dex = modifierOf(ghost.abilities.dex)
  const total = 10 + sizeModifier(ghost) + dex + Math.max(1, modifierOf(ghost.abilities.cha))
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
    const undead = risen(base, { cha: 4 }, 0, ['incorporeal traits', 'manifestation'])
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
      ac: armorClassOf(undead),
    }
  },
}
