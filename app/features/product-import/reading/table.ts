/** What a workbook says about a cell besides its text. */
export type CellFormat = {
  isBold?: boolean
  indent?: number
  /** The last column of a cell that is merged or centred across several. */
  lastColumn?: number
  link?: string
  /** The text of a cell that is struck out whole, and so counts as empty. */
  struckText?: string
  /** How the text that was read differs from what the sheet shows. */
  notice?: string
}

/** `number` is the one that a spreadsheet shows beside the row. Empty rows are left out. */
export type TableRow = {
  number: number
  cells: string[]
  isHidden?: boolean
  /** By column. Cells of one style share an entry, so replace an entry instead of changing it. */
  formats?: (CellFormat | undefined)[]
}

export type TableSheet = {
  name: string
  isHidden: boolean
  rows: TableRow[]
  hiddenColumns?: number[]
  /** A conditional format strikes out cells, and its formula is not evaluated. */
  hasStrikeRule?: boolean
}

export type Table = { format: 'xlsx' | 'text'; sheets: TableSheet[] }

export function isFilled(cell: string | undefined): boolean {
  return cell !== undefined && cell.trim() !== ''
}

export function addFormat(row: TableRow, column: number, format: CellFormat): void {
  const formats = (row.formats ??= [])
  formats[column] = formats[column] ? { ...formats[column], ...format } : format
}
