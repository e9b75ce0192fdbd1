import { capitalised, listed, signed } from '../text/format'
import {
  figuresOf,
  hasTurning,
  poolLabel,
  poolsOf,
  wordParts,
  type Damage,
  type TurnerSource,
} from '../turning'

export interface FigureLine {
  label: string
  value: string
  working: string
}

/** A turner's figures in words, away from any site. */
export function figureLines(source: TurnerSource): { obstacle: string | null; lines: FigureLine[] } {
  const { obstacle, charisma, level, checkBonus, damage, targets } = figuresOf(source)
  if (!hasTurning(source.ability)) return { obstacle, lines: [] }
  const line = (label: string, value: string | number, working: string = ''): FigureLine => ({
    label,
    value: String(value),
    working,
  })
  const uses = poolsOf(source.ability).map((pool) => {
    const { uses, period } = figuresOf({ ...source, pool })
    const label = pool === 'undead' ? 'Uses' : poolLabel(pool)
    return line(label, `${uses.value} ${period === 'day' ? 'a day' : 'an encounter'}`, wordParts(uses.parts))
  })
  const lines = [
    ...(charisma.value === source.ability.charisma
      ? []
      : [line('Charisma', charisma.value, wordParts(charisma.parts))]),
    line('Turning level', level.value, wordParts(level.parts)),
    line('Check', `d20 ${spaced(checkBonus.value)}`.trim(), wordParts(checkBonus.parts)),
    ...(damage
      ? [
          line(
            damage.kind === 'budget' ? 'Budget' : 'Damage',
            damageText(damage),
            wordParts(damage.bonus.parts),
          ),
        ]
      : []),
    ...uses,
    line('Affects', capitalised(listed(targets)) || 'Nothing'),
  ]
  return { obstacle, lines }
}

/** "+ 4", "− 1", and nothing for 0. */
function spaced(bonus: number): string {
  return bonus === 0 ? '' : signed(bonus).replace(/\d/, ' $&')
}

function damageText({ dice, bonus, kind, least }: Damage): string {
  const amount = dice > 0 ? `${dice}d6 ${spaced(bonus.value)}`.trim() : Math.max(least, bonus.value)
  return `${amount} ${kind === 'budget' ? 'HD' : 'hp'}`
}
