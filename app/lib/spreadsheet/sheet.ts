export type Cell = string | number | null

/** A column's `width` is in characters. Only a workbook uses it and the sheet's `name`. */
export type Sheet = {
  name: string
  columns: readonly { heading: string; width?: number }[]
  rows: Iterable<readonly Cell[]>
}

/** Gives a column's letters: 0 is A, and 26 is AA. */
export function columnLetter(index: number): string {
  const last = String.fromCharCode(65 + (index % 26))
  return index < 26 ? last : columnLetter(Math.floor(index / 26) - 1) + last
}
