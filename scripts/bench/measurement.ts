export type Figure = {
  label: string
  value: number
  unit: 'ms' | 'MB' | '×' | ''
  /** The value must stay under it. */
  target?: number
}

/** Yields each figure as it is taken. */
export type Measurement = { summary: string; run: () => AsyncIterable<Figure> | Iterable<Figure> }

export function percentile(values: number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b)
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] ?? NaN
}
