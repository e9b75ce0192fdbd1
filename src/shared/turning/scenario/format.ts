import * as z from 'zod'
import { HitDice } from '../../model/basics'
import { LIMITS } from '../../model/limits'
import { Mode, RulesId, Rulings } from '../../model/rules'
import { EFFECTS } from '../attempt'
import { MOST_BONUS_DICE } from '../figures'

// A public format: a file that is valid today stays valid, and keeps its result.

const LARGEST = 1_000_000
const Whole = z.int().min(-LARGEST).max(LARGEST)
const Count = z.int().min(0).max(LARGEST)
const Levels = z.int().min(0).max(LIMITS.level).default(0)
const Text = z.string().max(LIMITS.notes)

/** Counts the entries before it reads them, so that a refusal is quick. */
function listOf<Entry extends z.ZodType>(
  entry: Entry,
  most: number,
): z.ZodType<z.output<Entry>[], z.input<Entry>[]> {
  return z.array(z.any()).max(most).pipe(z.array(entry))
}

const Kinds = listOf(Text.normalize('NFKC').trim().toLowerCase().min(1), 100)

const ScenarioTurner = z.strictObject({
  name: Text.optional(),
  classes: z.strictObject({ cleric: Levels, paladin: Levels, blackguard: Levels }),
  charisma: Count,
  improvedTurning: z.boolean().default(false),
  extraTurning: Count.default(0),
  bonuses: z
    .strictObject({
      level: z.int().min(-LARGEST).max(LIMITS.level).default(0),
      check: Whole.default(0),
      damage: Whole.default(0),
      damageDice: z.int().min(0).max(MOST_BONUS_DICE).default(0),
    })
    .prefault({}),
  targets: Kinds.optional(),
  commanded: z.number().min(0).max(LARGEST).default(0),
  uses: Count.optional(),
})

const ScenarioCreature = z.strictObject({
  id: Text.min(1),
  name: Text.optional(),
  kinds: Kinds.optional(),
  hitDice: HitDice,
  distance: z.number().min(0).max(LARGEST),
  turnResistance: Count.optional(),
  will: Whole.optional(),
  hp: Whole.nullable().optional(),
  totalCover: z.boolean().optional(),
  totalConcealment: z.boolean().optional(),
  immune: z.boolean().optional(),
  conditions: listOf(z.enum(EFFECTS), 100).optional(),
  turningCheck: Whole.nullable().optional(),
  bolsteredTo: z.number().min(0).max(LARGEST).optional(),
})

const ScenarioDice = z.strictObject({
  check: z.number().optional(),
  damage: z.number().optional(),
  saves: z.record(z.string(), z.number()).optional(),
})

export const Scenario = z.strictObject({
  name: Text.optional(),
  rules: RulesId,
  rulings: Rulings.partial().default({}),
  turner: ScenarioTurner,
  attempt: z
    .strictObject({
      mode: Mode.optional(),
      greater: z.boolean().default(false),
      skipAffected: z.boolean().default(true),
    })
    .prefault({}),
  creatures: listOf(ScenarioCreature, LIMITS.creatures),
  dice: ScenarioDice.default({}),
})
export type Scenario = z.output<typeof Scenario>

export type ScenarioCreature = z.input<typeof ScenarioCreature>
export type ScenarioFile = z.input<typeof Scenario>
