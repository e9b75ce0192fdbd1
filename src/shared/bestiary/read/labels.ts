/** What a value must look like for its label to count without a colon. */
const SIGNED = /[+-] ?\d/
const NUMBER = /\(?\.?\d/
const SAVE = /[+-] ?\d|\d{1,2}(?= ?(?:[,;\n]|$))/
const SCORE = /\d{1,3}(?![\dd])|[-Øø]/
const ATTACK = /[^\n]{0,80}?(?:[+-]\d|\dd\d)/
const ANYTHING = /\S/

interface Label {
  spellings: string
  /** Without one, the label counts only before a colon or at the head of a column. */
  shape?: RegExp
  /** Further headings, which are too common as words to be looked for in running text. */
  columns?: string
}

const LABELS = {
  name: {
    spellings: 'name|monster name|creature name',
    columns: 'monster|creature|npc|title|enemy|monsters',
  },
  type: {
    spellings: 'type|size/type|size & type|size and type|size & type (subtype)|creature type|monster type',
  },
  size: { spellings: 'size|sz' },
  subtypes: { spellings: 'subtype|subtypes|descriptor|descriptors' },
  hitDice: { spellings: 'hit dice|hit die|hd|total hd|total hit dice', shape: NUMBER, columns: 'hds|dice' },
  hitPointDice: { spellings: 'hit point dice|hp dice', columns: 'hit dice text' },
  hp: {
    spellings: 'hit points|hp',
    shape: NUMBER,
    columns: 'hps|health|max hp|hp max|avg hp|average hp|hit pts',
  },
  initiative: { spellings: 'initiative|init|ini', shape: SIGNED, columns: 'initiative bonus|init mod' },
  speed: { spellings: 'speed|spd|movement', shape: /\d|(?:fly|swim|burrow|climb) \d/i },
  ac: { spellings: 'armor class|armour class|ac', shape: NUMBER, columns: 'ac total|total ac|armor|armour' },
  touch: { spellings: 'touch ac|ac touch', shape: NUMBER, columns: 'touch' },
  flatFooted: { spellings: 'flat footed ac|ac flat footed|flat footed', columns: 'ff|ff ac|flat' },
  baseAttack: {
    spellings:
      'base attack/grapple|base atk/grapple|base atk/grp|bab/grapple|bab/grp|base attack bonus|base attack|base atk|bab',
    shape: SIGNED,
  },
  grapple: { spellings: 'grapple|grp', shape: SIGNED },
  attack: { spellings: 'attack|attacks|atk|single attack', shape: ATTACK },
  fullAttack: { spellings: 'full attack|full attacks|full atk', shape: ATTACK },
  melee: { spellings: 'melee', shape: ATTACK },
  ranged: { spellings: 'ranged', shape: ATTACK },
  damage: { spellings: 'damage|dmg' },
  space: { spellings: 'space/reach|face/reach|face and reach|space|face', shape: NUMBER },
  reach: { spellings: 'reach', shape: NUMBER },
  specialAttacks: {
    spellings: 'special attacks|special attack|special atks|sa|special actions|atk options|attack options',
    shape: ANYTHING,
  },
  qualities: {
    spellings: 'special qualities|special quality|special qlts|sq|defensive abilities|aura',
    shape: ANYTHING,
    columns: 'qualities|special|traits|special abilities',
  },
  senses: { spellings: 'senses', shape: ANYTHING },
  immunities: { spellings: 'immune|immunity|immunities', shape: ANYTHING },
  resistances: { spellings: 'resist|resistances', shape: ANYTHING },
  weaknesses: { spellings: 'weakness|weaknesses|vulnerable|vulnerabilities', shape: ANYTHING },
  damageReduction: { spellings: 'damage reduction|dr', shape: /\d{1,3} ?\// },
  spellResistance: { spellings: 'spell resistance|sr', shape: NUMBER },
  saves: { spellings: 'saves|saving throws|sv', shape: /[frw+-]/i, columns: 'fort/ref/will' },
  fort: { spellings: 'fort|fortitude|fort save|fortitude save', shape: SAVE, columns: 'saves fort' },
  ref: { spellings: 'ref|reflex|ref save|reflex save', shape: SAVE, columns: 'saves ref' },
  will: { spellings: 'will|will save', shape: SAVE, columns: 'saves will|will bonus|will saving throw|wil' },
  abilities: { spellings: 'abilities|ability scores|pf1e stats|stats', shape: /str/i },
  str: { spellings: 'str|strength', shape: SCORE },
  dex: { spellings: 'dex|dexterity', shape: SCORE },
  con: { spellings: 'con|constitution', shape: SCORE },
  int: { spellings: 'int|intelligence', shape: SCORE },
  wis: { spellings: 'wis|wisdom', shape: SCORE },
  cha: { spellings: 'cha|charisma', shape: SCORE },
  skills: { spellings: 'skills|skill', shape: /[^\n]{0,60}?[+-] ?\d/ },
  feats: { spellings: 'feats|feat', shape: /[A-Z]/ },
  skillsAndFeats: { spellings: 'skills and feats|skills & feats', shape: /[A-Z]/ },
  challengeRating: { spellings: 'challenge rating|cr|monster cr', shape: NUMBER, columns: 'challenge' },
  alignment: {
    spellings: 'alignment|al',
    shape: /[LNC][GNE]?\b|always|usually|often|any|lawful|neutral|chaotic/i,
  },
  turnResistance: {
    spellings: '',
    columns:
      'turn resistance|turning resistance|turn resist|turn res|tr|channel resistance|resistance to turning|turn',
  },
  turnImmune: {
    spellings: '',
    columns: 'immune to turning|turn immune|turn immunity|immunity to turning|turning immunity|unturnable',
  },
  kinds: { spellings: 'kinds' },
  tags: { spellings: '', columns: 'tags|tag' },
  notes: { spellings: '', columns: 'notes|note|comments|comment|description' },
  /** Not kept, but each ends the value before it. */
  unused: {
    spellings:
      'environment|climate/terrain|organization|organisation|treasure|advancement|level adjustment|challenge rating value|' +
      'xp|cmb|cmd|languages|possessions|gear|combat gear|other gear|spell like abilities|spells known|spells prepared|racial modifiers',
    shape: ANYTHING,
  },
} satisfies Record<string, Label>

export type Field = keyof typeof LABELS

/** Every value that a source gives for each field, in its order. */
export type Fields = Partial<Record<Field, string[]>>

const ENTRIES = Object.entries(LABELS) as [Field, Label][]

function keyOf(spelling: string): string {
  return spelling.toLowerCase().replace(/\([^()]*\)|[^\p{L}\d]/gu, '')
}

function split(list = ''): string[] {
  return list.split('|').filter(Boolean)
}

const FIELDS = new Map(
  ENTRIES.flatMap(([field, { spellings, columns }]) =>
    [...split(spellings), ...split(columns)].map((spelling) => [keyOf(spelling), field] as const),
  ),
)
const SHAPES = new Map(
  ENTRIES.map(([field, { shape }]) => [field, shape && new RegExp(shape, `${shape.flags}y`)]),
)

/** Any label in running text, the longest first. Scans and YAML lose or change the spaces in one. */
export const ANY_LABEL = ENTRIES.flatMap(([, { spellings }]) => split(spellings))
  .sort((a, b) => b.length - a.length)
  .map((spelling) => spelling.replace(/[()]/g, '\\$&').replaceAll(' ', '[-\\s_]?').replaceAll('/', ' ?/ ?'))
  .join('|')

/** The field that a label or a column's heading names, whatever its case, spaces and punctuation. */
export function fieldOf(label: string): Field | null {
  return (label.length <= 60 && FIELDS.get(keyOf(label))) || null
}

export function hasShape(field: Field, text: string, at: number): boolean {
  const shape = SHAPES.get(field)
  if (!shape) return false
  shape.lastIndex = at
  return shape.test(text)
}
