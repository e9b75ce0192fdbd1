export interface StatRoll {
  kind: 'attack' | 'damage' | 'save'
  /** The attack's name, or the save's: "Bite", "Will". */
  name: string
  /** The dice alone, such as "1d20" or "2d6". Empty for damage that has none. */
  dice: string
  bonus: number
}

export type OnRoll = (roll: StatRoll) => void
