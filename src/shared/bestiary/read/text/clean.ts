import { mapWith, type Progress } from '../family'

/** A line of plain text, and the rows of the source that it came from. */
export interface Line {
  text: string
  first: number
  last: number
}

type Rewrite = readonly [RegExp, string | ((...groups: string[]) => string)]

const ENTITIES: Record<string, string> = {
  amp: '&',
  nbsp: ' ',
  quot: '"',
  apos: "'",
  rsquo: "'",
  ndash: '-',
  mdash: '-',
  minus: '-',
  times: 'x',
  frac12: ' 1/2',
  frac14: ' 1/4',
  lt: '<',
  gt: '>',
  lsquo: "'",
  ldquo: '“',
  rdquo: '”',
  eacute: 'é',
  // Old pages number their dashes and quotes as Windows does.
  '#146': "'",
  '#150': '-',
  '#151': '-',
}

function entity(whole: string, name: string): string {
  const code = Number(name.replace(/^#x/i, '0x').replace('#', ''))
  return ENTITIES[name] ?? (code > 8 && code < 0xd800 ? String.fromCharCode(code) : whole)
}

export function withoutEntities(text: string): string {
  return text.replace(/&(#?\w{2,7});/g, entity)
}

function digits(scanned: string): string {
  return scanned.replace(/[lI]/g, '1').replaceAll('O', '0')
}

const CHARACTERS: Rewrite[] = [
  [/[½⅓¼⅙⅛]/g, (glyph) => ` ${glyph.normalize('NFKD')}`],
  [/[\uFB00-\uFB04\uFF01-\uFF5E]/g, (glyph) => glyph.normalize('NFKC')],
  [/[\u00AD\u200B-\u200F\u2060\uFEFF]/g, ''],
  [/[\u2010-\u2015−]/g, '-'],
  [/[‘’]/g, "'"],
  [/⁄/g, '/'],
  [/[^\S\t\n]/g, ' '],
]

/** HTML, forum codes, Markdown and wiki text. */
const MARKUP: Rewrite[] = [
  [/ *\n[ \t]*/g, ' '],
  [/[<[]\/t[dh][>\]]\s{0,40}[<[]t[dh]\b[^<>[\]]{0,200}[>\]]/gi, '\t'],
  [/<sup>D<\/sup>|(?<=[a-z\])])(?<mark>_)D\b/g, (_, mark) => `${mark ?? ''}ᴰ`],
  [/<sup>[^<]{0,10}<\/sup>/gi, ''],
  [/<\/?(?:br|p|div|tr|li|h\d|hr|dt|dd|table)\b[^<>]{0,200}>|\[\/?tr\]|\[br\]|\[\*\]/gi, '\n'],
  [/<\/?[a-z][a-z\d]{0,12}(?:[ /][^<>]{0,300})?>/gi, ''],
  [
    /\[\/?(?:b|i|u|size|color|font|url|spoiler|quote|center|indent|table|td|th|list|code|hr|h\d)(?:[= ][^[\]]{0,200})?\]/gi,
    '',
  ],
  [/&(#?\w{2,7});/g, entity],
  [/!?\[([^[\]]{0,200})\]\([^()]{0,300}\)/g, '$1'],
  [/\[\[(?:[^[\]|]{0,200}\|)?([^[\]]{0,200})\]\]/g, '$1'],
  [/\\(?=[-+*_|[\]().#])|\\$|\[edit\]|^```.*|\{\{[\w ]{0,40}$|^\}\}/gm, ''],
  [/^ {0,8}(?:> ?){1,4}/gm, ''],
  [/^ {0,12}[-*•·▪] +(?=\D|\d+ ?\D)(?!\d{1,2} ?\(?[+-])/gm, '• '],
  [/\*+|`|'{2,}|(?<![a-z\d_])_+|(?<!_)_+(?![a-z\d_])/gi, ''],
  [/^ {0,3}(?:#{1,6}|={1,6}|!) ?|(?<!=)={2,6} ?$/gm, ''],
  [/^ ?\| ?([\w ]{1,30}?) ?= ?/gm, '$1: '],
]

/** What a PDF or a scan does to text: split ligatures, lost spaces, and letters for digits. */
const SCANS: Rewrite[] = [
  [/(?<![\p{L}'])(f[il]) (?=[a-z])/gu, '$1'],
  [/^Monster[_ ](?=CR:|XP:)/gm, ''],
  [/(?<=[a-z])(?=(?:CR|Str|Fort) ?[+\d])/g, ' '],
  [/(?<=\d)(?=(?:Fort|Ref|Will)\b)/g, ' '],
  [
    /\b(Str|Dex|Con|Int|Wis|Cha) ?([lI\d][lIO\d]?)(?![a-z\d])/g,
    (_, name, score) => `${name} ${digits(score)}`,
  ],
  [
    /(?<![A-Za-z\d])([lI\d][lIO\d]?)d([lI][O02]|1O|\d{1,2})(?!\d)/g,
    (_, count, sides) => `${digits(count)}d${digits(sides)}`,
  ],
  [/(?<=[a-z])l(?=d\d)/g, ' 1'],
  [/(?<=\d)(and|plus)(?=[a-z])/g, ' $1 '],
  [/ (?:DEFENSE|OFFENSE|STATISTICS|TACTICS|ECOLOGY) /g, '\n'],
  [/(?<=\+)[lIO\d]{1,2}(?![A-Za-z\d])/g, digits],
  [/^[ |\t]{0,4}Str\W{0,5}Dex\W{0,5}Con\W{0,5}Int\W{0,5}Wis\W{0,5}Cha[ |\t]{0,4}$/gim, 'Abilities:'],
]

function rewritten(text: string, rewrites: readonly Rewrite[]): string {
  return rewrites.reduce((result, [pattern, by]) => result.replace(pattern, by as string), text)
}

/** In a list of spells an asterisk marks a domain's, unless it closes Markdown's emphasis. */
function withDomainMarks(row: string): string {
  const isMarked =
    row.includes('*') &&
    /\b(?:0|\dst|\dnd|\drd|\dth) ?[-–—]/.test(row) &&
    !/(?<![a-z)*])\*(?!Domain)/.test(row)
  return isMarked ? row.replace(/(?<=[a-z)])\*(?!\*)/g, 'ᴰ') : row
}

/** Dashes, fractions and spaces as a keyboard has them. */
function plainCharacters(text: string): string {
  return rewritten(text, CHARACTERS)
}

/** A cell of a sheet or a value of a file as one plain line. Some hold HTML. */
export function plainCell(cell: string): string {
  if (!/[^ -%'-;=-~]|^ | $| {2}/.test(cell)) return cell
  const text = withoutEntities(
    cell.replace(/<\/(?:p|div|t[dr]|li|h\d)>|<br\b[^<>]*>/gi, '; ').replace(/<\/?[a-z][^<>]*>/gi, ''),
  )
  return plainCharacters(text)
    .replace(/\s+/g, ' ')
    .replace(/\. ?;/g, '.')
    .replace(/^[ ;]+|[ ;]{1,20}$/g, '')
}

/** The rows of a source. The cells of an HTML table's row stay together. */
export function textRowsOf(source: string): string[] {
  return source.replace(/\r\n?|[\u2028\u2029\f]/g, '\n').split(/\n(?![ \t]{0,40}[<[]t[dh]\b)/i)
}

/** Plain lines, with a word that was broken over two of them made whole. A gap of columns stays as two spaces. */
export function cleanLines(rows: readonly string[], progress: Progress): Line[] {
  const lines: Line[] = []
  let broken = false
  mapWith(progress, rows, (row, place) => {
    const spaced = withDomainMarks(row.replace(/ {3,}/g, '  '))
    const plain =
      spaced && rewritten(plainCharacters(rewritten(spaced, MARKUP)), SCANS).replace(/ {3,}/g, '  ')
    for (const piece of plain.split('\n')) {
      const text = piece.replace(/^ +| +$/g, '')
      const above = lines.at(-1)
      if (/^[-=|:+ \t]{3,}$/.test(text)) continue
      const joins = above && broken && /^[a-z]/.test(text)
      broken = /[a-z]-$/.test(text)
      if (joins)
        lines[lines.length - 1] = { text: `${above.text}\u00AD${text}`, first: above.first, last: place }
      else if (text || above?.text) lines.push({ text, first: place, last: place })
    }
  })
  return lines.map((line) => ({ ...line, text: line.text.replaceAll('-\u00AD', '') }))
}
