export interface RuleSection {
  title: string
  points: string[]
  tables: RuleTable[]
}

export interface RuleTable {
  caption: string
  header: string[]
  rows: string[][]
}

/** Points that do not apply are given as `false` or as nothing, and left out. */
export function ruleSection(
  title: string,
  points: (string | false | null | undefined)[],
  tables: RuleTable[] = [],
): RuleSection {
  return { title, points: points.filter((point): point is string => Boolean(point)), tables }
}
