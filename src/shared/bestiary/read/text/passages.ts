import type { Cell } from '../account'
import { ANY_LABEL } from '../labels'
import type { Mark } from './mark'

const KIND = '\\((?:Ex|Su|Sp|Ps)(?:(?: or |, |/| and )(?:Ex|Su|Sp))?\\)'
const SPELL_LIKE = '(?:Spell|Psi)-? ?Like Abilit(?:ies|y)|Psionics(?= \\(Sp)'
const SPELLS = 'Spells (?:Prepared|Known|Memorized)|Prepared Spells|[A-Z][a-z]+ - Known'
/** A list's heading, which may name a class, and is followed by its figures. */
const LIST = new RegExp(
  `(?:(?<=^|\\n)(?:• )?(?:[A-Z][\\w'-]+ ){0,3}|(?<=[.;)\\da-z] )(?:Typical )?(?:Cleric |Wizard |Sorcerer |Druid |Bard |Domain )?)` +
    `(?:(${anyCase(SPELL_LIKE)})|${anyCase(SPELLS)})(?: ${KIND})?(?= ?:| ?\\((?:CL|[Cc]aster|\\d|save|base)|\\n(?:\\(|\\d|At |Const))`,
  'g',
)
/** A paragraph on one ability, or on tactics: its figures are not the creature's own. */
const PARAGRAPH = new RegExp(
  `^(?:• |-)?(?:([^\\n:;(]{2,50}${KIND})(?!,|;|$)|(Base Statistics|Before Combat|During Combat|Power-Up Suite|Tactics(?=:| (?!Round))|Morale)\\b)`,
  'gm',
)
const LABELLED =
  /^(?:• )?(?:Special (?:Attacks|Qualities|Actions)|S[AQ]|Aura|Senses|Defensive Abilities|Atk Options) (?!\()/
const OPENS_WITH_A_LABEL = new RegExp(`^(?:• )?(?=[A-Z]|hp)(?:${ANY_LABEL})(?::| ?[+\\d-]|$)`, 'i')
const OPENS_A_PASSAGE = new RegExp(
  `^(?:[^\\n:;(]{2,50}${KIND}|[A-Z][\\w '-]{1,40}:|Before Combat|During Combat|Morale|Base Stat)`,
)
const LIST_GOES_ON =
  /^(?:• )?(?:\d{1,2}(?:st|nd|rd|th)?(?: ?[-:(/]| level)|Level \d|at[- ]will|constant|always active|caster level|[Dᴰ]:? ?domain|domain spell|domains?\b|\()/i
/** In text without line breaks, what ends a list. */
const AFTER_A_LIST =
  / (?=Str [\d-]|Abilities:? Str|Base Atk|Before Combat|During Combat|Possessions\b|(?:Combat |Other )?Gear [a-z+]|Skills(?: and Feats)?:|Feats:? [A-Z]|SQ [a-z])/
const IN_A_CELL = new RegExp(`(?<=^|[.!?)] )([A-Z][\\w' /-]{1,40} ${KIND}):? (?=\\p{Lu})`, 'gu')
/** A line as short as this may have been broken by the width of a page. */
const WRAPPED = 110
const LONGEST = 6000

/** The first letter stays a capital, so that "spell-like abilities" in a list of attacks heads nothing. */
function anyCase(pattern: string): string {
  return pattern.replace(/(?<=[ ?])[LAPKMS](?=[a-z]{3})/g, (letter) => `[${letter}${letter.toLowerCase()}]`)
}

function endOf(text: string, from: number, goesOn: (above: string, line: string) => boolean): number {
  const [first = '', ...below] = text.slice(from, from + LONGEST).split('\n')
  let [end, above] = [from + first.length, first]
  for (const [place, line] of below.entries()) {
    // Markdown sets a blank line between the rows of a list.
    const next = line || (below[place + 1] ?? '')
    if (!next || !(line ? goesOn(above, line) : goesOn('.', next) && LIST_GOES_ON.test(next))) break
    end += line.length + 1
    above = line || '.'
  }
  return end
}

function listGoesOn(above: string, line: string): boolean {
  const isTitle = /^\d.*\bCR ?\d/.test(line)
  if (LIST_GOES_ON.test(line)) return !isTitle
  const hangs =
    /(?:[,(-]|\bDC)$/.test(above) ||
    /^[a-z]/.test(line) ||
    (above.length < WRAPPED && /[a-z] ?\. [^.]*$/.test(above))
  return hangs && !OPENS_WITH_A_LABEL.test(line)
}

function paragraphGoesOn(above: string, line: string): boolean {
  if (OPENS_WITH_A_LABEL.test(line) && !/^[a-z](?!p \d)/.test(line)) return false
  if (OPENS_A_PASSAGE.test(line) || above === '.' || /\bCR ?\d/.test(line)) return false
  if (/^[a-z]/.test(line) || /^:?$/.test(above)) return true
  return above.length < WRAPPED && above.length > 20 && (line.split(' ').length > 5 || /[.,]$/.test(line))
}

/** The lists of spells and the paragraphs of a text, in order. The words in them are no labels. */
export function passagesOf(text: string): Mark[] {
  const headings = /Spell|Psi|Known/.test(text) ? [...text.matchAll(LIST)] : []
  const lists = headings.map(({ 0: found, 1: spellLike, index }, place): Mark => {
    const end = index + found.length
    const whole = Math.min(endOf(text, end, listGoesOn), headings[place + 1]?.index ?? Infinity)
    const cut = text.slice(end, whole).search(AFTER_A_LIST)
    return {
      field: spellLike ? 'spellLike' : 'spells',
      start: index,
      end,
      until: cut < 0 ? whole : end + cut,
      firm: true,
    }
  })
  const paragraphs = [...text.matchAll(PARAGRAPH)]
    .filter(({ 0: found }) => !LABELLED.test(found))
    .map(({ 0: found, 1: ability, index }): Mark => {
      const end = index + found.length
      return {
        field: ability ? 'ability' : 'unread',
        start: index,
        end,
        until: endOf(text, end, paragraphGoesOn),
        firm: true,
      }
    })
  const passages: Mark[] = []
  for (const passage of [...lists, ...paragraphs].sort((a, b) => a.start - b.start)) {
    const last = passages.at(-1)
    if (last && passage.start < last.end) continue
    if (last) last.until = Math.min(last.until ?? Infinity, passage.start)
    passages.push(passage)
  }
  return passages
}

/** A cell of special abilities is their paragraphs run together, or else only their names. */
export function abilitiesIn(cell: Cell): Cell[] {
  const [list] = passagesOf(cell.text)
  if (list?.start === 0 && /^spell/.test(list.field)) return [{ ...cell, field: list.field }]
  const heads = [...cell.text.matchAll(IN_A_CELL)]
  if (heads.length === 0)
    return [/\w\. \p{Lu}|\w{3}\.$/u.test(cell.text) ? { ...cell, field: 'ability' } : cell]
  return heads.map(({ 0: found, 1: label = '', index }, place) => ({
    field: 'ability',
    label,
    text: cell.text.slice(index + found.length, heads[place + 1]?.index).trim(),
  }))
}
