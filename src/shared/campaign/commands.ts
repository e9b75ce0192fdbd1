import * as z from 'zod'
import { Bonus, Feet, HitPoints, Id, Name, Notes } from '../model/basics'
import { CharacterSheet } from '../model/character'
import { Encounter } from '../model/encounter'
import { LIMITS } from '../model/limits'
import { Monster } from '../model/monster'
import { Mode, Outcome, Pool, RulesId, Rulings } from '../model/rules'
import { Modifier, ModifierSet, TurningAbility } from '../model/turning-ability'
import { historyCommands } from './history-commands'

// A character has one id, in the party and as a combatant, so `id`, `ids` and `turnerId` take either.

type CommandSchema<Type extends string, Shape extends z.ZodRawShape> = z.ZodObject<
  { type: z.ZodLiteral<Type> } & Shape
>

function command<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): CommandSchema<Type, Shape> {
  return z.object({ type: z.literal(type), ...shape })
}

const Crowd = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> =>
  z.array(item).max(LIMITS.creatures, `An encounter holds at most ${LIMITS.creatures} creatures.`)
const Ids = Crowd(Id).min(1)
const D20 = z.int().min(1).max(20)
/** Settles a tie that the modifiers leave: the higher goes first. */
const RollOff = z.number().min(0).max(1).optional()
/** Rounds, the rest of the encounter, or until it is removed. */
const Span = z.union([z.int().min(1).max(100_000), z.enum(['encounter', 'lasting'])])
export type Span = z.infer<typeof Span>

const inEncounter = { encounterId: Id }
/** Null for a character between fights. */
const anywhere = { encounterId: Id.nullable() }

const campaignCommands = [
  command('renameCampaign', { name: Name }),
  command('setRules', { rules: RulesId }),
  command('setRulings', { rulings: Rulings.partial() }),
  command('newDay', {}),
] as const

const partyCommands = [
  command('addCharacter', { sheet: CharacterSheet }),
  command('editCharacter', { id: Id, sheet: CharacterSheet }),
  command('removeCharacter', { id: Id }),
  command('healParty', {}),
] as const

const encounterCommands = [
  command('createEncounter', { name: Name, withParty: z.boolean().optional() }),
  command('editEncounter', {
    ...inEncounter,
    name: Name.optional(),
    notes: Notes.optional(),
    site: ModifierSet.optional(),
  }),
  command('duplicateEncounter', inEncounter),
  command('deleteEncounter', inEncounter),
  command('startEncounter', { ...inEncounter, surprise: z.boolean().optional() }),
  command('endEncounter', inEncounter),
  command('resetEncounter', inEncounter),
  command('rerunEncounter', { encounter: Encounter }),
  command('updateMonster', { ...inEncounter, monster: Monster }),
] as const

const combatantCommands = [
  command('addMonsters', {
    ...inEncounter,
    monster: Monster,
    count: z.int().min(1),
    /** Rolled, one for each. Without them each has the average. */
    hitPoints: Crowd(HitPoints.min(1)).optional(),
    distance: Feet.optional(),
    hidden: z.boolean().optional(),
  }),
  command('addCharacters', { ...inEncounter, ids: Ids }),
  command('removeCombatants', { ...inEncounter, ids: Ids }),
  command('editCombatants', {
    ...inEncounter,
    ids: Ids,
    changes: z.strictObject({
      totalCover: z.boolean().optional(),
      totalConcealment: z.boolean().optional(),
      hidden: z.boolean().optional(),
      surprised: z.boolean().optional(),
      flatFooted: z.boolean().optional(),
      alias: z.string().trim().max(LIMITS.name).optional(),
      notes: Notes.optional(),
      // A character has these on their sheet instead.
      modifiers: z.array(Modifier).max(50).optional(),
      turning: TurningAbility.nullable().optional(),
    }),
  }),
  /** With no turner, from every turner. */
  command('setDistance', { ...inEncounter, ids: Ids, turnerId: Id.nullable(), feet: Feet }),
] as const

const initiativeCommands = [
  command('setInitiative', { ...inEncounter, ids: Ids, count: Bonus.nullable(), rollOff: RollOff }),
  command('rollInitiative', {
    ...inEncounter,
    rolls: Crowd(z.object({ ids: Ids, d20: D20, rollOff: RollOff })),
  }),
  command('moveCombatant', { ...inEncounter, id: Id, toIndex: z.int() }),
  command('nextTurn', inEncounter),
  command('delay', inEncounter),
  command('ready', inEncounter),
  command('actNow', { ...inEncounter, id: Id }),
] as const

const hitPointCommands = [
  command('damage', {
    ...anywhere,
    ids: Ids,
    amount: HitPoints,
    /** Those who saved for half. */
    halved: Crowd(Id).optional(),
    nonlethal: z.boolean().optional(),
  }),
  command('heal', { ...anywhere, ids: Ids, amount: HitPoints, halved: Crowd(Id).optional() }),
  command('setHitPoints', {
    ...anywhere,
    ids: Ids,
    hp: z.int().min(-LIMITS.hitPoints).max(LIMITS.hitPoints).optional(),
    maxHp: HitPoints.min(1).optional(),
    temporary: HitPoints.optional(),
    nonlethal: HitPoints.optional(),
  }),
  command('stabilise', { ...anywhere, ids: Ids }),
] as const

const conditionCommands = [
  command('addCondition', {
    ...anywhere,
    ids: Ids,
    name: Name,
    span: Span,
    amount: z.int().min(1).max(200).optional(),
    /** Kept off the player window. */
    secret: z.boolean().optional(),
  }),
  command('editCondition', {
    ...anywhere,
    id: Id,
    conditionId: Id,
    span: Span.optional(),
    amount: z.int().min(1).max(200).optional(),
    secret: z.boolean().optional(),
  }),
  command('removeCondition', { ...anywhere, id: Id, conditionId: Id }),
  command('logRoll', { ...inEncounter, id: Id, text: z.string().min(1).max(2000) }),
] as const

export const AttemptChoice = z.object({
  turnerId: Id,
  pool: Pool.optional(),
  mode: Mode.optional(),
  greater: z.boolean().optional(),
  skipAffected: z.boolean().optional(),
  /** The DM accepted the penalty for a nightshade nearby. */
  nightshade: z.boolean().optional(),
})
export type AttemptChoice = z.infer<typeof AttemptChoice>

const turningCommands = [
  command('attemptTurning', {
    ...inEncounter,
    ...AttemptChoice.shape,
    dice: z.object({ check: D20, damage: z.int().min(0).optional(), saves: z.record(Id, D20).optional() }),
    /** Outcomes that the DM puts in place of the engine's, by creature. */
    overruled: z.record(Id, Outcome).optional(),
    /** The DM allows it although no use is left. */
    allowAnyway: z.boolean().optional(),
  }),
  /** She comes to `feet` (5 unless given) from each of them. */
  command('approach', { ...inEncounter, turnerId: Id, ids: Ids, feet: Feet.optional() }),
  command('touchWithSymbol', { ...inEncounter, turnerId: Id, id: Id, d4: z.int().min(1).max(4) }),
  /** `id` is a combatant's or a servant's, wherever it is. */
  command('release', { id: Id }),
  command('spendUse', { ...anywhere, turnerId: Id, pool: Pool, allowAnyway: z.boolean().optional() }),
  command('giveBackUse', { ...anywhere, turnerId: Id, pool: Pool, greater: z.boolean().optional() }),
  command('useDivineFeat', { ...anywhere, turnerId: Id, feat: Name, allowAnyway: z.boolean().optional() }),
] as const

export const SingleCommand = z.discriminatedUnion('type', [
  ...campaignCommands,
  ...partyCommands,
  ...encounterCommands,
  ...combatantCommands,
  ...initiativeCommands,
  ...hitPointCommands,
  ...conditionCommands,
  ...turningCommands,
  ...historyCommands,
])
export type SingleCommand = z.infer<typeof SingleCommand>

export const Command = z.discriminatedUnion('type', [
  SingleCommand,
  /** Several commands as one step of undo. If one is refused, so are all. */
  command('batch', { label: Name, commands: z.array(SingleCommand).max(2000) }),
])
export type Command = z.infer<typeof Command>

export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>
