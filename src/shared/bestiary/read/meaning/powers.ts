import type { Unread } from '../../../model/casting'
import { LIMITS } from '../../../model/limits'
import type { Attack, Trait } from '../../../model/monster'
import { Power, type AbilityHarm } from '../../../model/power'
import { capitalised } from '../../../text/format'
import { parsePassedBy } from '../../notation/defences'
import type { Cell } from '../account'
import type { Draft } from '../reading'

type Traits = Pick<Draft, 'specialAttacks' | 'qualities' | 'defences'>

const DICE = '\\d{1,2}d\\d{1,3}(?: ?[+-] ?\\d{1,3})?'
const SPAN = `(?:${DICE}|\\d{1,3}) (?:rounds?|minutes?|hours?|days?)`
const ENERGY = 'acid|cold|electricity|fire|sonic|force|negative|positive'
const DAMAGE = new RegExp(
  `(${DICE})(?: points of)?(?: (${ENERGY}|bludgeoning|piercing|slashing)\\b| damage\\b)(?! to (?:Str|Dex|Con|Int|Wis|Cha))`,
  'gi',
)
const HARM =
  /\b(\d{1,2}d\d{1,2}|\d{1,2})(?: points? of)?(?: (?:permanent|temporary))? (Str|Dex|Con|Int|Wis|Cha)(?:ength|terity|stitution|elligence|dom|risma)?\b( drain)?/g
const CONDITION = new RegExp(
  `\\b(?:be|become|becomes|is|are) (blinded|confused|dazed|dazzled|deafened|exhausted|fascinated|fatigued|frightened|nauseated|panicked|paralyzed|shaken|sickened|stunned)\\b(?: \\w+ fear)?(?: for (${SPAN}))?`,
  'gi',
)
const RECHARGE = new RegExp(`\\bevery (${SPAN})`, 'i')
/** Paragraphs that the monster holds as fields, or that only repeat a rule. */
const HELD =
  /^(?:turn(?:ing)? |channel )?(?:resistance|immunity)(?: to turning)?$|\btraits$|^desecrating aura$/i

const COMMON_RULES = new Map<string, (span: string) => string>([
  ['energy drain', () => 'Fortitude'],
  ['breath weapon', () => 'Reflex half'],
  ['paralysis', (span) => `Fortitude or be paralyzed for ${span}`],
  ['stench', (span) => `Fortitude or be sickened for ${span}`],
])

/** The one match of a global pattern. Where there are several, which applies is for the DM to read. */
function only(text: string, pattern: RegExp): RegExpExecArray | undefined {
  const [first, ...others] = text.matchAll(pattern)
  return others.every((other) => other[1]?.toLowerCase() === first?.[1]?.toLowerCase()) ? first : undefined
}

function harmsIn(text: string): AbilityHarm[] {
  return [...text.matchAll(HARM)].map(([, dice = '', ability = '', drain]) => ({
    ability: ability.toLowerCase() as AbilityHarm['ability'],
    dice,
    drain: drain !== undefined,
  }))
}

/** What a poison or a disease does, or else the first sentence that harms an ability score. */
function afflictionIn(name: string, text: string): Partial<Power> {
  const [first = '', later = ''] = text.split(/\bsecondary (?:damage|effect)/i)
  const sentences = (/initial and $/i.test(first) ? later : first).split(/\. /)
  const abilityDamage = (sentences.map(harmsIn).find((harms) => harms.length > 0) ?? []).slice(0, 6)
  const onset = new RegExp(`\\b(?:incubation period|onset) (${SPAN})`, 'i').exec(text)?.[1] ?? ''
  const isDisease = /disease|fever|\brot\b/i.test(name) || /incubation/i.test(text)
  return {
    abilityDamage,
    onset,
    secondary: later.split(/\.(?: |$)/, 1)[0]?.trim() ?? '',
    descriptors: isDisease ? ['disease'] : /poison|venom/i.test(name) ? ['poison'] : [],
  }
}

function areaIn(text: string): Power['area'] {
  const [, feet, shape = ''] =
    only(text, /\b(\d{1,3})[- ](?:foot|ft\.?)[- ](cone|line|radius|burst|spread)/gi) ?? []
  if (!feet) return null
  return { shape: /cone/i.test(shape) ? 'cone' : /line/i.test(shape) ? 'line' : 'burst', feet: Number(feet) }
}

function saveIn(text: string): Pick<Trait, 'save' | 'dc'> | null {
  const dc = only(text, /\bDC:? ?(\d{1,2})\b(?! ?\+)/g)?.[1]
  const save = only(text, /\b(Fort|Ref|Will)(?:itude|lex)?\b/g)?.[1]?.toLowerCase() as Trait['save']
  return dc && save ? { save, dc: Number(dc) } : null
}

/** An ability with one save and a plain effect. Its words stay with it, so that the DM can check the figures. */
function powerOf(
  name: string,
  kind: string | undefined,
  text: string,
  attacks: readonly Attack[],
): Power | null {
  const save = saveIn(text)
  if (!save) return null
  const [, dice, energy = ''] = only(text, DAMAGE) ?? []
  const [, condition = '', duration = ''] = only(text, CONDITION) ?? []
  const drains = /^energy drain$/i.test(name)
  const levels = drains ? /\b(one|two|\d(?:d\d)?) (?:negative )?levels?\b/i.exec(text)?.[1] : undefined
  const affliction = afflictionIn(name, text)
  if (!dice && !condition && !levels && !affliction.abilityDamage?.length) return null

  const carriers = attacks.filter(({ rider }) => rider.toLowerCase().includes(name.toLowerCase()))
  const power = Power.safeParse({
    name,
    kind: /^(?:Ex|Su|Sp)$/.test(kind ?? '') ? kind : null,
    ...save,
    ...affliction,
    onSave: levels ? 'later' : dice && /\bhalf|\bhalve/i.test(text) ? 'half' : 'negates',
    damage: dice ? `${dice.replaceAll(' ', '')} ${energy.toLowerCase()}`.trim() : '',
    negativeLevels: levels?.replace(/one/i, '1').replace(/two/i, '2') ?? '',
    condition: condition.toLowerCase(),
    duration,
    area: areaIn(text),
    recharge: RECHARGE.exec(text)?.[1] ?? '',
    follows: [...new Set(carriers.map((attack) => attack.name.toLowerCase().replace(/s$/, '')))],
    note: text.slice(0, LIMITS.line),
  })
  return power.data ?? null
}

/** "Fire and acid deal normal damage to a troll." */
function withWhatPasses({ defences }: Traits, text: string): Traits['defences'] {
  const words =
    /^([^.]{1,80}?) deals? (?:normal|lethal) damage|takes? (?:normal|lethal) damage from ([^.]{1,80})\./i.exec(
      text,
    )
  const { regeneration } = defences
  if (!words || regeneration?.passedBy !== null) return defences
  const passedBy = parsePassedBy((words[1] ?? words[2] ?? '').replace(/,? and from /g, ' or '))
  return { ...defences, regeneration: { ...regeneration, passedBy } }
}

/** What the paragraphs below a block add to it: saves, powers, and for the rest their own words. */
export function readPowers(
  cells: readonly Cell[],
  traits: Traits,
  offense: Pick<Draft, 'attack' | 'fullAttack'>,
): Traits & { powers: Power[]; unread: Unread[] } {
  const attacks = (): Attack[] => [...offense.attack, ...offense.fullAttack].flat()
  const saves = new Map<string, Pick<Trait, 'save' | 'dc'> | null>()
  const powers: Power[] = []
  const unread: Unread[] = []
  let { defences } = traits

  for (const { field, label, text } of cells) {
    if (field !== 'ability' || !text) continue
    const [, name = label, kind] = /^(.*?) ?\((Ex|Su|Sp|Ps)[^()]*\)/.exec(label) ?? []
    if (HELD.test(name)) continue
    if (/^regeneration$/i.test(name)) defences = withWhatPasses(traits, text)
    saves.set(name.toLowerCase(), saveIn(text))
    const power = powerOf(name, kind, text, attacks())
    if (power) powers.push(power)
    else unread.push({ label: label.slice(0, LIMITS.name), text: text.slice(0, LIMITS.notes) })
  }
  // Pathfinder puts an ability's figures in its brackets, and leaves the rest to its common rules.
  for (const { name, save, dc, note } of [...traits.specialAttacks, ...traits.qualities]) {
    if (dc === null || saves.get(name.toLowerCase())) continue
    const rule = COMMON_RULES.get(name.toLowerCase())?.(new RegExp(SPAN).exec(note)?.[0] ?? '')
    const stated = save ? `${capitalised(save)} ` : ''
    const power = powerOf(name, undefined, `${note}, ${stated}DC ${dc}. ${rule ?? ''}`, attacks())
    if (power) powers.push({ ...power, note })
  }

  const described = (trait: Trait): Trait =>
    trait.dc === null ? { ...trait, ...saves.get(trait.name.toLowerCase()) } : trait
  return {
    specialAttacks: saves.size > 0 ? traits.specialAttacks.map(described) : traits.specialAttacks,
    qualities: saves.size > 0 ? traits.qualities.map(described) : traits.qualities,
    defences,
    powers: powers.slice(0, LIMITS.powers),
    unread,
  }
}
