export interface Figure {
  measure: string
  value: number
  unit: string
  limit?: number
  detail?: string
}

export function percentile(samples: readonly number[], percent: number): number {
  return [...samples].sort((a, b) => a - b)[Math.ceil((samples.length * percent) / 100) - 1]!
}

export function ratio(measure: string, value: number, against: number, unit: string, limit: number): Figure {
  const detail = `${value.toFixed(1)} ${unit} against ${against.toFixed(1)} ${unit}`
  return { measure, value: value / against, unit: '×', limit, detail }
}
