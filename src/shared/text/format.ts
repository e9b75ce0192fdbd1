/** "+2", "−3", "+0". */
export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`
}

/** Hit Dice and Challenge Ratings as the books print them: "1/2", "1/3", "2 1/2". */
export function fraction(value: number): string {
  const whole = Math.floor(value)
  const rest = value - whole
  if (rest === 0) return String(whole)
  const denominator = [2, 3, 4, 6, 8, 10].find((d) => Math.abs(rest * d - Math.round(rest * d)) < 0.01)
  if (!denominator) return String(Number(value.toFixed(3)))
  return `${whole ? `${whole} ` : ''}${Math.round(rest * denominator)}/${denominator}`
}

/** "1 use", "2 uses". */
/** "12,800". */
export function grouped(value: number): string {
  return value.toLocaleString('en')
}

export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

/** "Maerwen, Brannoc and Isolde". */
export function listed(items: readonly string[], word: 'and' | 'or' = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${word} ${items.at(-1)}`
}

/** "1st", "12th". The level of a cantrip is plain "0". */
export function ordinal(level: number): string {
  if (level === 0) return '0'
  const teen = level % 100 > 10 && level % 100 < 14
  return `${level}${(!teen && ['th', 'st', 'nd', 'rd'][level % 10]) || 'th'}`
}

const MOST_LISTED = 4

/** "Ghoul 1 and Ghoul 2", "Ghoul 1, Ghoul 2, Wight and 7 others". */
export function listedBriefly(names: readonly string[], word: 'and' | 'or' = 'and'): string {
  if (names.length <= MOST_LISTED) return listed(names, word)
  return listed([...names.slice(0, MOST_LISTED - 1), `${names.length - MOST_LISTED + 1} others`], word)
}
