import { NO_DEFENCES, type Energy } from '../model/defence-words'
import type { Defences } from '../model/defences'
import type { Effect, TypedBonus } from '../model/effect'
import { ABILITIES, type Ability } from '../model/figure-words'
import { bonuses } from './condition-kinds'
import { effectNamed } from './conditions'
import { ROUNDS_IN } from './spans'

/** A spell that changes a creature's figures for a while, for better or worse. */
export interface Buff {
  name: string
  /** The lowest at which it can be cast. */
  casterLevel: number
  rounds: (casterLevel: number) => number
  figures: (casterLevel: number) => Partial<Effect>
}

const perLevel = (rounds: number) => (level: number) => rounds * level
const ROUNDS = perLevel(ROUNDS_IN.round)
const MINUTES = perLevel(ROUNDS_IN.minute)
const TEN_MINUTES = perLevel(10 * ROUNDS_IN.minute)
const HOURS = perLevel(ROUNDS_IN.hour)
const A_MINUTE = (): number => ROUNDS_IN.minute
const MIND = ['mind-affecting']

type Figures = TypedBonus[] | Partial<Effect>

function spell(
  name: string,
  spellLevel: number,
  rounds: Buff['rounds'],
  given: Figures | ((casterLevel: number) => Figures),
): Buff {
  const figures = (casterLevel: number): Partial<Effect> => {
    const figures = typeof given === 'function' ? given(casterLevel) : given
    return Array.isArray(figures) ? { bonuses: figures } : figures
  }
  return { name, casterLevel: Math.max(1, 2 * spellLevel - 1), rounds, figures }
}

/** 1 for every so many levels, held between two figures. */
const scaled = (level: number, every: number, least: number, most: number, plus: number = 0): number =>
  Math.min(most, Math.max(least, plus + Math.floor(level / every)))
const weapon = (value: number, type: string): TypedBonus[] => bonuses({ attack: value, damage: value }, type)
const everything = (value: number, type: string | null = null): TypedBonus[] =>
  bonuses({ attack: value, damage: value, saves: value, skills: value }, type)
const courage = (value: number, type: string | null): TypedBonus[] => [
  ...bonuses({ attack: value }, type),
  ...bonuses({ saves: value }, type, 'fear'),
]
const ward = (value: number, versus: string | null = null): TypedBonus[] => [
  ...bonuses({ ac: value }, 'deflection', versus),
  ...bonuses({ saves: value }, 'resistance', versus),
]
const blurred = (chance: number, versus: string | null = null): TypedBonus[] =>
  bonuses({ concealment: chance }, 'concealment', versus)
const guarded = (defences: Partial<Defences>): Pick<Effect, 'defences'> => ({
  defences: { ...NO_DEFENCES, ...defences },
})
const reduction = (amount: number, word: string): Pick<Effect, 'defences'> =>
  guarded({ reductions: [{ amount, passedBy: [[word]] }] })

const ANIMAL_GIFTS: Record<Ability, string> = {
  str: 'Bull’s strength',
  dex: 'Cat’s grace',
  con: 'Bear’s endurance',
  int: 'Fox’s cunning',
  wis: 'Owl’s wisdom',
  cha: 'Eagle’s splendor',
}
const RESISTED: Energy[] = ['acid', 'cold', 'electricity', 'fire', 'sonic']
const ALIGNED = { chaos: 'chaotic', evil: 'evil', good: 'good', law: 'lawful' }

// prettier-ignore
export const BUFFS: readonly Buff[] = [
  spell('Aid', 2, MINUTES, (level) => ({ bonuses: courage(1, 'morale'), descriptors: MIND, note: `It also gives 1d8+${Math.min(10, level)} temporary hit points.` })),
  spell('Bane', 1, MINUTES, { bonuses: courage(-1, null), descriptors: ['fear', ...MIND] }),
  spell('Barkskin', 2, TEN_MINUTES, (level) => bonuses({ naturalArmor: scaled(level, 3, 2, 5, 1) }, 'enhancement')),
  spell('Bless', 1, MINUTES, { bonuses: courage(1, 'morale'), descriptors: MIND }),
  spell('Blink', 3, ROUNDS, [...bonuses({ attack: 2 }), ...blurred(50), ...bonuses({ missChance: 20 }, 'concealment')]),
  spell('Blur', 2, MINUTES, blurred(20)),
  spell('Cloak of chaos', 8, ROUNDS, { bonuses: ward(4), note: 'Spell resistance 25 against the lawful.' }),
  spell('Crushing despair', 4, MINUTES, { bonuses: [...everything(-2), ...bonuses({ checks: -2 })], descriptors: MIND }),
  spell('Death ward', 4, MINUTES, { ...guarded({ immunities: ['death effects', 'energy drain', 'negative'] }), note: 'Immune to death effects, energy drain and negative energy.' }),
  spell('Displacement', 3, ROUNDS, blurred(50)),
  spell('Divine favor', 1, A_MINUTE, (level) => weapon(scaled(level, 3, 1, 6), 'luck')),
  spell('Divine power', 4, ROUNDS, (level) => ({ bonuses: bonuses({ str: 6 }, 'enhancement'), note: `Its base attack equals its level, and it gains ${level} temporary hit points.` })),
  spell('Enlarge person', 1, MINUTES, { bonuses: bonuses({ str: 2, dex: -2, attack: -1, ac: -1 }, 'size'), note: 'One size larger.' }),
  spell('Entropic shield', 1, MINUTES, blurred(20, 'ranged')),
  spell('Expeditious retreat', 1, MINUTES, bonuses({ speed: 30 }, 'enhancement')),
  spell('Foresight', 9, TEN_MINUTES, bonuses({ ac: 2, ref: 2 }, 'insight')),
  spell('Freedom of movement', 4, TEN_MINUTES, { ...guarded({ immunities: ['paralysis'] }), note: 'Neither paralysis nor a grapple holds it.' }),
  spell('Good hope', 4, MINUTES, { bonuses: [...everything(2, 'morale'), ...bonuses({ checks: 2 }, 'morale')], descriptors: MIND }),
  spell('Greater heroism', 6, MINUTES, (level) => ({ bonuses: bonuses({ attack: 4, saves: 4, skills: 4 }, 'morale'), ...guarded({ immunities: ['fear'] }), descriptors: MIND, note: `Immune to fear, with ${Math.min(20, level)} temporary hit points.` })),
  spell('Greater magic fang', 3, HOURS, (level) => weapon(scaled(level, 4, 1, 5), 'enhancement')),
  spell('Greater magic weapon', 3, HOURS, (level) => weapon(scaled(level, 4, 1, 5), 'enhancement')),
  spell('Haste', 3, ROUNDS, { bonuses: [...bonuses({ attack: 1 }), ...bonuses({ ac: 1, ref: 1 }, 'dodge'), ...bonuses({ speed: 30 }, 'enhancement')], note: 'One more blow in a full attack.' }),
  spell('Heroes’ feast', 6, () => 12 * ROUNDS_IN.hour, { bonuses: bonuses({ attack: 1, will: 1 }, 'morale'), ...guarded({ immunities: ['fear', 'poison'] }), note: 'Immune to fear and poison.' }),
  spell('Heroism', 3, TEN_MINUTES, { bonuses: bonuses({ attack: 2, saves: 2, skills: 2 }, 'morale'), descriptors: MIND }),
  spell('Holy aura', 8, ROUNDS, { bonuses: ward(4), note: 'Spell resistance 25 against the evil.' }),
  spell('Iron body', 8, MINUTES, { bonuses: [...bonuses({ str: 6 }, 'enhancement'), ...bonuses({ dex: -6 })], ...reduction(15, 'adamantine'), note: 'DR 15/adamantine, at half speed.' }),
  spell('Longstrider', 1, HOURS, bonuses({ speed: 10 }, 'enhancement')),
  spell('Mage armor', 1, HOURS, { bonuses: bonuses({ ac: 4 }, 'armor'), note: 'It does not add to armor that is worn.' }),
  spell('Magic fang', 1, MINUTES, weapon(1, 'enhancement')),
  spell('Magic vestment', 3, HOURS, (level) => bonuses({ ac: scaled(level, 4, 1, 5) }, 'enhancement')),
  spell('Magic weapon', 1, MINUTES, weapon(1, 'enhancement')),
  spell('Mind fog', 5, () => 30 * ROUNDS_IN.minute, { bonuses: bonuses({ will: -10 }, 'competence'), descriptors: MIND }),
  spell('Prayer', 3, ROUNDS, { bonuses: everything(1, 'luck'), descriptors: MIND }),
  spell('Prayer, on a foe', 3, ROUNDS, { bonuses: everything(-1), descriptors: MIND }),
  spell('Protection from spells', 8, TEN_MINUTES, bonuses({ saves: 8 }, 'resistance', 'spells')),
  spell('Rage', 3, ROUNDS, { bonuses: [...bonuses({ str: 2, con: 2, will: 1 }, 'morale'), ...bonuses({ ac: -2 })], descriptors: MIND }),
  spell('Reduce person', 1, MINUTES, { bonuses: bonuses({ str: -2, dex: 2, attack: 1, ac: 1 }, 'size'), note: 'One size smaller.' }),
  spell('Remove fear', 1, () => 10 * ROUNDS_IN.minute, bonuses({ saves: 4 }, 'morale', 'fear')),
  spell('Resistance', 0, A_MINUTE, bonuses({ saves: 1 }, 'resistance')),
  spell('Righteous might', 5, ROUNDS, { bonuses: [...bonuses({ str: 8, con: 4, attack: -1, ac: -1 }, 'size'), ...bonuses({ naturalArmor: 4 }, 'enhancement')], note: 'One size larger, with damage reduction that evil or good passes.' }),
  spell('Shield', 1, MINUTES, { bonuses: bonuses({ ac: 4 }, 'shield'), note: 'It stops magic missiles.' }),
  spell('Shield of faith', 1, MINUTES, (level) => bonuses({ ac: scaled(level, 6, 2, 5, 2) }, 'deflection')),
  spell('Shield of law', 8, ROUNDS, { bonuses: ward(4), note: 'Spell resistance 25 against the chaotic.' }),
  spell('Shield other', 2, HOURS, { bonuses: ward(1), note: 'The caster takes half of its wounds.' }),
  spell('Spell resistance', 5, MINUTES, (level) => ({ ...guarded({ spellResistance: 12 + level }), note: `Spell resistance ${12 + level}.` })),
  spell('Stoneskin', 4, TEN_MINUTES, (level) => ({ ...reduction(10, 'adamantine'), note: `DR 10/adamantine, until it has stopped ${Math.min(150, 10 * level)} points.` })),
  spell('True strike', 1, () => 2, { bonuses: bonuses({ attack: 20 }, 'insight'), note: 'For its next attack only.' }),
  spell('Unholy aura', 8, ROUNDS, { bonuses: ward(4), note: 'Spell resistance 25 against the good.' }),
  ...ABILITIES.map((ability) => spell(ANIMAL_GIFTS[ability], 2, MINUTES, bonuses({ [ability]: 4 }, 'enhancement'))),
  ...Object.entries(ALIGNED).flatMap(([noun, versus]) => [
    spell(`Protection from ${noun}`, 1, MINUTES, ward(2, versus)),
    spell(`Magic circle against ${noun}`, 3, TEN_MINUTES, ward(2, versus)),
  ]),
  ...RESISTED.map((energy) => spell(`Resist energy (${energy})`, 2, TEN_MINUTES, (level) => {
    const amount = 10 * scaled(level + 1, 4, 1, 3)
    return { ...guarded({ resistances: [{ energy, amount }] }), note: `Resistance to ${energy} ${amount}.` }
  })),
].sort((one, other) => one.name.localeCompare(other.name))

/** "Heroism, Greater" is greater heroism, and a mass spell gives each what the single one does. */
function keyOf(name: string): string {
  const words =
    name
      .toLowerCase()
      .replace('splendour', 'splendor')
      .replace('favour', 'favor')
      .match(/[a-z]+/g) ?? []
  return words
    .filter((word) => word !== 'mass')
    .sort()
    .join(' ')
}

export function buffNamed(name: string): Buff | undefined {
  const key = keyOf(name)
  return BUFFS.find((buff) => keyOf(buff.name) === key)
}

export function effectOfBuff({ name, figures }: Buff, casterLevel: number): Effect {
  return { ...effectNamed(name), ...figures(casterLevel) }
}
