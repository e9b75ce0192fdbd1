import lines from '@resources/spells.json'
import { Spell } from '../../model/spell'

const SPELLS = lines.map((line) => Spell.parse(line))

/** In order of name. This module is large: import it dynamically. */
export function bundledSpells(): Spell[] {
  return SPELLS
}
