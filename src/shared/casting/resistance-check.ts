import type { Being } from '../combat/creatures'
import { defencesOf } from '../combat/defences'
import { totalOf, type Total } from '../combat/totals'
import type { Thrown, Tray, Verdict } from '../dice/tray'

export interface ResistanceCheck {
  key: string
  /** Null for a golem's, which nothing passes. */
  resistance: number | null
  /** A player rolls it, and the DM types the total. */
  askPlayer: boolean
  die: Thrown | null
  total: Total
  verdict: Verdict<'overcome' | 'resisted'>
}

const PENETRATION = 2

/** Null where the target has no spell resistance. Neither a 1 nor a 20 is special on this roll. */
export function checkResistance(
  caster: Being,
  casterLevel: number,
  target: Being,
  tray: Tray,
  key: string,
): ResistanceCheck | null {
  const { spellResistance, immunities } = defencesOf(target)
  const immune = immunities.includes('magic')
  if (!immune && spellResistance === null) return null
  const called = immune ? 0 : tray.total(key)
  const die = called === undefined ? tray.die(key, 20) : null
  const feats = caster.monster?.feats.match(/spell penetration/gi)?.length ?? 0
  const total = die
    ? totalOf([
        { label: 'on the d20', value: die.face },
        { label: 'caster level', value: casterLevel },
        { label: 'Spell Penetration', value: PENETRATION * feats },
      ])
    : { value: called!, parts: [] }
  const resistance = immune ? null : spellResistance
  const passes = resistance !== null && total.value >= resistance
  const verdict = tray.verdict(key, passes ? 'overcome' : 'resisted', ['overcome', 'resisted'])
  return { key, resistance, askPlayer: caster.character !== null, die, total, verdict }
}

/** "19 against spell resistance 17". */
export function wordResistance({ resistance, total }: ResistanceCheck): string {
  return resistance === null ? 'immune to magic' : `${total.value} against spell resistance ${resistance}`
}
