export type Cell = string | number | null

/** One sheet to write. `width` is in characters; it and `name` matter only to a workbook. */
export type Sheet = {
  name: string
  columns: readonly { heading: string; width?: number }[]
  rows: readonly (readonly Cell[])[]
}
