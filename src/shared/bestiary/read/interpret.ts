import { parseDice } from '../../dice/dice'
import { fraction, listed } from '../../text/format'
import { listOf, readCreatureType } from './creature-type'
import { challengeRating, inOrder, isNothing, namedFigure, wholeNumber } from './figures'
import { hitPointsBesideDice, readHitDice, runsColumnsTogether } from './hit-dice'
import type { Field, Fields } from './labels'
import { readOffense } from './offense'
import { readQualities } from './qualities'
import { Draft, quoted, type Doubt, type Found, type Reading } from './reading'
import { readTurnImmunity, readTurnResistance } from './turning'

const TITLES = {
  name: 'The name',
  type: 'The type',
  hp: 'The hit point total',
  ac: 'The Armor Class',
  will: 'The Will save',
  challengeRating: 'The Challenge Rating',
  turnResistance: 'The turn resistance',
} as const
type Titled = keyof typeof TITLES

const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const

/** The one figure that all of a field's values give. */
function agreed(field: Titled, values: string[] = [], read = wholeNumber): Found<number> {
  const given = values.filter((value) => !isNothing(value))
  const figures = [...new Set(given.map(read).filter((figure) => figure !== null))]
  if (figures.length > 1)
    return {
      value: null,
      doubt: `${TITLES[field]} is given as ${listed(figures.slice(0, 4).map(fraction))}.`,
    }
  if (given[0] && figures.length === 0)
    return { value: null, doubt: `${TITLES[field]} cannot be told from ${quoted(given[0])}.` }
  return { value: figures[0] ?? null }
}

function readHitPoints(fields: Fields): Found<number> {
  const stated = (fields.hp ?? []).flatMap((line) =>
    /^\d+ ?d\d/i.test(line) ? (hitPointsBesideDice(line) ?? []) : line,
  )
  const beside = hitPointsBesideDice(fields.hitDice?.[0] ?? '')
  return agreed('hp', [...stated, ...(beside === null ? [] : [beside])].map(String))
}

function ownTo<T>(fields: Fields, found: Found<T>): Found<T> {
  const shared = found.value && runsColumnsTogether(fields)
  return shared ? { value: null, doubt: 'What is said of turning may be another column’s.' } : found
}

/** Hit points far past what the dice can roll are the sign of a misprint or a bad scan in one or the other. */
function pastTheDice(hp: number | null, written: string): Doubt[] {
  const dice = parseDice(written)
  const most = dice?.groups.reduce((sum, { count, sides }) => sum + count * sides, dice.bonus)
  if (hp === null || !most || hp <= most * 1.5) return []
  return [{ about: 'hitDice', message: `${written} cannot roll ${hp} hit points. Check both.`, kept: true }]
}

/** The figures that no ruling rests on. One that cannot be read is left out. */
function readDetails(fields: Fields): Partial<Draft> {
  const line = (field: Field): string => fields[field]?.find((value) => !isNothing(value)) ?? ''
  const scores = inOrder(line('abilities'), ABILITIES.length)
  const [skills = '', feats = ''] = line('skillsAndFeats').split(';')
  return {
    initiative: wholeNumber(line('initiative')),
    speed: line('speed'),
    baseAttack: wholeNumber(line('baseAttack')),
    grapple: wholeNumber(line('grapple') || (line('baseAttack').split(/ ?\/ ?/)[1] ?? '')),
    spaceReach: [line('space'), line('reach')].filter(Boolean).join('/'),
    abilities: Object.fromEntries(
      ABILITIES.map((ability, place) => [
        ability,
        wholeNumber(fields[ability]?.[0] ?? '') ?? scores[place] ?? null,
      ]),
    ) as Draft['abilities'],
    skills: line('skills') || skills.trim(),
    feats: line('feats') || feats.trim(),
    alignment: line('alignment'),
    kinds: listOf(line('kinds')),
    tags: listOf(line('tags')),
  }
}

/** Leaves out, and says so, whatever is past the limits of a stored monster. */
function withinLimits(draft: Partial<Draft>): Pick<Reading, 'draft' | 'doubts'> {
  const checked = Draft.safeParse(draft)
  if (checked.success) return { draft: checked.data, doubts: [] }
  const faulty = new Set(checked.error.issues.map(({ path }) => String(path[0])))
  return {
    draft: Draft.parse(Object.fromEntries(Object.entries(draft).filter(([key]) => !faulty.has(key)))),
    doubts: [...faulty].map((key) => ({
      about: key in TITLES ? (key as Titled) : 'other',
      message: `${TITLES[key as Titled] ?? `What is given for ${key.replace(/[A-Z]/g, ' $&').toLowerCase()}`} is too long or out of range.`,
    })),
  }
}

/**
 * What a creature's labelled values amount to, whether they came from a block, a row or a JSON object.
 * `text` is all that is said of it, because turning may be spoken of anywhere. `known` is taken as it is.
 */
export function interpret(
  fields: Fields,
  text: string,
  known: Partial<Draft>,
): Pick<Reading, 'draft' | 'doubts'> {
  const figure = (field: Field): number | null => wholeNumber(fields[field]?.[0] ?? '')
  const acLine = fields.ac?.[0] ?? ''
  const savesLine = fields.saves?.[0] ?? ''
  const lettered = (letter: string): string | undefined =>
    new RegExp(`\\b${letter}[a-z]*:? ?([+-] ?\\d+)`, 'i').exec(savesLine)?.[1]
  const [fort, ref, will] = ['f', 'r', 'w'].map(
    (letter, place) => wholeNumber(lettered(letter) ?? '') ?? inOrder(savesLine, 3)[place] ?? null,
  )
  const found = {
    hitDice: readHitDice(fields),
    hp: readHitPoints(fields),
    ac: agreed('ac', fields.ac),
    will: agreed('will', fields.will),
    challengeRating: agreed('challengeRating', fields.challengeRating, challengeRating),
    turnResistance: ownTo(fields, readTurnResistance(text, known.name ?? '')),
    turnImmune: ownTo(fields, readTurnImmunity(text, known.name ?? '')),
  }
  const { draft, doubts } = withinLimits({
    ...readCreatureType(fields),
    ...readDetails(fields),
    ...readOffense(fields),
    ...readQualities(fields, text),
    hitDice: found.hitDice.value,
    hitPointDice: found.hitDice.dice,
    hp: found.hp.value,
    ac: {
      total: found.ac.value,
      touch: figure('touch') ?? namedFigure(acLine, 'touch'),
      flatFooted: figure('flatFooted') ?? namedFigure(acLine, 'flat-? ?footed|flat|ff'),
    },
    saves: {
      fort: figure('fort') ?? fort ?? null,
      ref: figure('ref') ?? ref ?? null,
      will: found.will.value ?? will ?? null,
    },
    challengeRating: found.challengeRating.value,
    turnResistance: found.turnResistance.value,
    turnImmune: found.turnImmune.value,
    ...known,
  })
  return {
    draft,
    doubts: [
      ...(known.name ? [] : [{ about: 'name', message: 'No name is given.' } as const]),
      ...Object.entries(found).flatMap(([about, { doubt }]) =>
        doubt ? { about: about as Doubt['about'], message: doubt } : [],
      ),
      ...pastTheDice(draft.hp, draft.hitPointDice),
      ...doubts,
    ],
  }
}
