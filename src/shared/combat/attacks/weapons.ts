import type { Attack, Monster } from '../../model/monster'
import type { DamageKind } from '../damage/kinds'
import { defencesOf } from '../defences'

const [B, P, S] = ['bludgeoning', 'piercing', 'slashing'] as const

/** The first that a name matches. A weapon that may be used in either of two ways is listed with both. */
const WEAPONS: [RegExp, DamageKind[]][] = [
  [/morning ?star/, [B, P]],
  [/hooked hammer/, [B, P]],
  [/scythe|halberd|dagger|urgrosh/, [P, S]],
  [
    /short ?sword|rapier|spear|lance|trident|javelin|pick\b|ranseur|bow\b|arrow|bolt|dart|shuriken|siangham|spiked (?:chain|gauntlet|armor|shield)/,
    [P],
  ],
  [/sword|axe|scimitar|falchion|glaive|guisarme|sickle|kukri|kama|whip/, [S]],
  [/mace|club|hammer|flail|staff|sling|rock|boulder|thrown|sap\b|nunchaku|sai\b|bolas|gauntlet|shield/, [B]],
]
const NATURAL_WEAPONS: [RegExp, DamageKind[]][] = [
  [/bite|snake/, [B, P, S]],
  [/claw|talon|rake|pincer/, [P, S]],
  [/gore|sting|horn|tusk|spike|quill/, [P]],
  [/blade|chain/, [S]],
  [/slam|hoof|hoove|tail|tentacle|wing|stamp|butt|\bram\b|\barm|tendril|fist|unarmed|coil|limb/, [B]],
]
const QUALITIES: [RegExp, DamageKind][] = [
  [/\bsilver/, 'silver'],
  [/cold iron/, 'cold iron'],
  [/adamantine/, 'adamantine'],
  [/\bholy/, 'good'],
  [/unholy/, 'evil'],
  [/axiomatic/, 'lawful'],
  [/anarchic/, 'chaotic'],
  [/ghost touch/, 'ghost touch'],
]
const ALIGNMENTS = ['good', 'evil', 'lawful', 'chaotic'] as const
const EPIC_FROM = 6

/** "Incorporeal touch +5 melee" is one, though its line does not say "melee touch". */
export function isTouch({ name, range }: Attack, monster: Monster): boolean {
  const named = /(?<!ghost )\btouch(?:es)?\b/i.test(name)
  return range.endsWith('touch') || named || defencesOf({ monster }).incorporeal
}

/** What the damage of this attack is, in this creature's hands. */
export function kindsOfAttack(attack: Attack, monster: Monster): DamageKind[] {
  const { reductions, incorporeal } = defencesOf({ monster })
  const ghostly: DamageKind[] = incorporeal ? ['ghost touch'] : []
  // No damage reduction meets a touch.
  if (isTouch(attack, monster)) return ['untyped', ...ghostly]

  // "(+4 Str bonus)" is no enhancement.
  const name = attack.name.toLowerCase().replace(/\(.*?\)/g, '')
  const formsIn = (table: typeof WEAPONS): DamageKind[] | undefined =>
    table.find(([pattern]) => pattern.test(name))?.[1]
  const made = /coil whip/.test(name) ? undefined : formsIn(WEAPONS)
  const enhancement = Number(/\+(\d+)/.exec(name)?.[1] ?? 0)
  const reducedBy = made ? [] : reductions.flatMap(({ passedBy }) => passedBy.flat())
  const epic = enhancement >= EPIC_FROM || reducedBy.includes('epic')
  const magic: DamageKind[] = epic
    ? ['epic']
    : enhancement > 0 || reducedBy.includes('magic')
      ? ['magic']
      : []
  const kinds = new Set([
    ...(made ?? formsIn(NATURAL_WEAPONS) ?? []),
    ...magic,
    ...QUALITIES.filter(([pattern]) => pattern.test(name)).map(([, kind]) => kind),
    ...ALIGNMENTS.filter((alignment) => monster.subtypes.includes(alignment)),
  ])
  return kinds.size > 0 ? [...kinds] : ['mundane']
}

export interface Critical {
  /** The lowest face that threatens. */
  from: number
  times: number
}

/** Reads "19-20/x3". */
export function criticalOf({ critical }: Pick<Attack, 'critical'>): Critical {
  const from = Number(/(\d+)\s*[-–]\s*20/.exec(critical)?.[1] ?? 20)
  return { from: Math.max(2, from), times: Math.max(2, Number(/[x×]\s*(\d)/i.exec(critical)?.[1] ?? 2)) }
}
