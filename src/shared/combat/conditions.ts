import type { Condition, Vitals } from '../model/vitals'
import { capitalised } from '../text/format'
import { WEAKENED_PENALTY, type TurnerConditions } from '../turning'

export interface ConditionKind {
  /** Lower case, as it is stored. */
  name: string
  label: string
  help: string
  /** What to call its amount, where it has one. A second dose adds to the first. */
  amount?: string
  /** It cannot be seen across the table, so the player window shows it on the party alone. */
  unseen?: boolean
  /** One of the degrees of fear, of which only one counts. */
  fear?: boolean
  /** What it adds to rolls, for each point of its amount if it has one. */
  rolls?: { attack?: number; melee?: number; damage?: number; save?: number }
}

function kind(name: string, help: string, more: Partial<ConditionKind> = {}): ConditionKind {
  return { name, label: capitalised(name), help, ...more }
}

const FEAR = { fear: true, rolls: { attack: -2, save: -2 } }

/** Those that the DM can pick. The states that follow from hit points are in health.ts. */
export const CONDITIONS: readonly ConditionKind[] = [
  kind('ability damage', 'A score is lowered for now; rest brings back a point a day.', { unseen: true }),
  kind('ability drain', 'A score is lowered until magic restores it.', { unseen: true }),
  kind('blinded', '−2 AC, no Dexterity bonus, half speed, and half of its attacks miss.'),
  kind('blown away', 'Wind knocks it down and rolls it 1d4 × 10 ft, for 1d4 nonlethal each 10 ft.'),
  kind('charisma damage', 'Lowers Charisma, and with it the turning check, damage and uses.', {
    amount: 'Points',
    unseen: true,
  }),
  kind('checked', 'Wind or a like force stops it from moving forward.'),
  kind(
    'confused',
    'Roll d% each turn: 1–10 attack the caster, 11–20 act, 21–50 babble, 51–70 flee, else attack the nearest.',
  ),
  kind('cowering', 'No actions, −2 AC and no Dexterity bonus.'),
  kind('dazed', 'No actions, but it defends itself as usual.'),
  kind('dazzled', '−1 on attacks, Search and Spot.', { rolls: { attack: -1 } }),
  kind('deafened', '−4 initiative, fails Listen, and one spoken spell in five is lost.'),
  kind('eagle’s splendor', '+4 Charisma, which raises the turning check, damage and uses.', { unseen: true }),
  kind('entangled', '−2 on attacks, −4 Dexterity, half speed; casting needs Concentration.', {
    rolls: { attack: -2 },
  }),
  kind('exhausted', '−6 Strength and Dexterity, half speed. An hour’s rest makes it fatigued.'),
  kind('fascinated', 'Stands and stares, at −4 to notice anything else. A clear threat ends it.'),
  kind('fatigued', '−2 Strength and Dexterity; it cannot run or charge.'),
  kind('flat-footed', 'No Dexterity bonus to AC, and no attacks of opportunity.'),
  kind('frightened', 'Runs from what it fears if it can; −2 on attacks, saves and checks.', FEAR),
  kind('grappling', 'Threatens nobody, and has no Dexterity bonus against those outside the grapple.'),
  kind('helpless', 'Dexterity counts as 0, melee attacks on it gain +4, and it is open to a coup de grace.'),
  kind('incorporeal', 'Only magic harms it, and half of that misses unless it is force or ghost touch.'),
  kind('invisible', '+2 on attacks, against foes who lose their Dexterity bonus; total concealment.'),
  kind('knocked down', 'Wind throws it prone, or a flier 1d6 × 10 ft back.'),
  kind('nauseated', 'One move action a turn, and nothing else.'),
  kind('negative levels', 'Each is −1 on attacks, saves, checks and turning level, and costs 5 hit points.', {
    amount: 'Levels',
    unseen: true,
    rolls: { attack: -1, save: -1 },
  }),
  kind('panicked', 'Drops what it holds and runs, or cowers if cornered; −2 on saves and checks.', {
    fear: true,
    rolls: { save: -2 },
  }),
  kind('paralyzed', 'Helpless and unable to move, though it can still think.'),
  kind('petrified', 'Turned to stone, and unaware of anything.'),
  kind('pinned', 'Held still in a grapple: −4 AC against everyone but the one who holds it.'),
  kind('prone', '−4 on melee attacks; −4 AC against melee and +4 against ranged.', { rolls: { melee: -4 } }),
  kind('shaken', '−2 on attacks, saves and checks, the turning check among them.', FEAR),
  kind('sickened', '−2 on attacks, weapon damage, saves and checks, the turning check among them.', {
    rolls: { attack: -2, damage: -2, save: -2 },
  }),
  kind('staggered', 'One move or standard action a turn.'),
  kind('stunned', 'Drops what it holds; no actions, −2 AC and no Dexterity bonus.'),
  kind('turned', 'Flees from the turner, or cowers if it cannot.'),
  kind('unconscious', 'Senseless and helpless.'),
]

/** What a turning leaves on a creature. Turn Unholy's fright is not the fear of the same name above. */
const TURNING_EFFECTS: readonly ConditionKind[] = [
  kind('turned', 'Flees, or cowers if it cannot. It ends if the turner comes to within 10 ft.'),
  kind('rebuked', 'Cowers: no actions, no Dexterity bonus, and attacks on it gain +2.'),
  kind('commanded', 'Obeys until it is released. An order is a standard action.'),
  kind('frightened', 'Stays, but out of reach of the holy symbol, whose touch deals it 1d4.'),
  kind('weakened', '−2 on attacks, damage and saves.', {
    rolls: { attack: WEAKENED_PENALTY, damage: WEAKENED_PENALTY, save: WEAKENED_PENALTY },
  }),
  kind('exposed', 'Open to critical hits and sneak attacks.'),
  kind('bolstered', 'Counts as more Hit Dice against turning.', { unseen: true }),
]

const byName = (kinds: readonly ConditionKind[]): Map<string, ConditionKind> =>
  new Map(kinds.map((each) => [each.name, each]))
const PICKED = byName(CONDITIONS)
const EFFECTS = byName(TURNING_EFFECTS)

const OTHER_SPELLINGS = new Map([
  ['negative level', 'negative levels'],
  ['energy drained', 'negative levels'],
  ['charisma drain', 'charisma damage'],
  ['paralysed', 'paralyzed'],
  ['eagle’s splendour', 'eagle’s splendor'],
])

/** The known condition that a typed name means, if any. */
export function conditionNamed(typed: string): ConditionKind | undefined {
  const name = typed.trim().toLowerCase().replaceAll("'", '’')
  return PICKED.get(OTHER_SPELLINGS.get(name) ?? name)
}

export function kindOf({ name, turning }: Condition): ConditionKind {
  return (turning ? EFFECTS : PICKED).get(name) ?? EFFECTS.get(name) ?? { name, label: name, help: '' }
}

/** "Shaken", "Negative levels 2". */
export function conditionLabel(condition: Condition): string {
  const { label } = kindOf(condition)
  return condition.amount === null ? label : `${label} ${condition.amount}`
}

export function conditionOf(vitals: Vitals, name: string): Condition | undefined {
  return vitals.conditions.find((condition) => condition.name === name)
}

/** Those that bear on a turner's own figures. */
export function turnerConditionsOf(vitals: Vitals): TurnerConditions {
  const has = (name: string): boolean => vitals.conditions.some((each) => each.name === name && !each.turning)
  const total = (name: string): number =>
    vitals.conditions.reduce((sum, each) => sum + (each.name === name ? (each.amount ?? 1) : 0), 0)
  return {
    // The worse degrees of fear include being shaken.
    shaken: has('shaken') || has('frightened') || has('panicked'),
    sickened: has('sickened'),
    negativeLevels: total('negative levels'),
    charismaDamage: total('charisma damage'),
    eaglesSplendor: has('eagle’s splendor'),
  }
}

/** The id of the turner who commands it. */
export function commanderOf(vitals: Vitals): string | undefined {
  return conditionOf(vitals, 'commanded')?.turning?.turnerId
}

/** Removes from a draft those that match, and returns them. */
export function dropConditions(vitals: Vitals, matches: (condition: Condition) => boolean): Condition[] {
  const dropped = vitals.conditions.filter(matches)
  if (dropped.length > 0) vitals.conditions = vitals.conditions.filter((each) => !dropped.includes(each))
  return dropped
}
