import { XMLParser, XMLValidator } from 'fast-xml-parser'
import { Refusal } from '../../../refusal'
import { mapWith, type Family } from '../family'
import { harvestOf } from '../reading'
import { badRow, readRecord } from '../record'
import { withoutEntities } from '../text/clean'
import { cellsOfEntry, creaturesIn, isEntry } from './tree'

/** Combat Manager's extensions, and the roots of its files. */
const EXTENSION = /^(?:xml|cmex|cmpt|cmet|cmcs)$/
const START = /^\s*<(?:\?xml|ArrayOf\w+|ExportData|Monsters?[\s>])/i
const WEB_PAGE = /<html[\s>]/i

const parser = new XMLParser({
  parseTagValue: false,
  processEntities: false,
  ignoreDeclaration: true,
  tagValueProcessor: (_tag, value) => withoutEntities(value),
})

function parsed(text: string): unknown {
  const checked = XMLValidator.validate(text.trimStart())
  if (checked !== true)
    throw new Refusal(`This is not valid XML. Line ${checked.err.line}: ${checked.err.msg}`)
  try {
    return parser.parse(text)
  } catch (error) {
    throw new Refusal(`This XML cannot be read: ${(error as Error).message}.`)
  }
}

/** Combat Manager's monsters, and any other XML that has an element for each figure. */
export const readXml: Family = ({ text, extension, progress }) => {
  if ((!EXTENSION.test(extension) && !START.test(text)) || WEB_PAGE.test(text.slice(0, 2000))) return null
  return harvestOf(
    'list',
    mapWith(progress, creaturesIn(parsed(text)), (entry, place) =>
      isEntry(entry)
        ? readRecord(cellsOfEntry(entry))
        : badRow(`Entry ${place + 1}`, null, 'It has no figures.'),
    ),
  )
}
