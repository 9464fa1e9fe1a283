import type { Sheet } from './sheet'
import { writeCsv } from './write-csv'
import { writeXlsx } from './write-xlsx'

export type SpreadsheetFormat = 'csv' | 'xlsx'

/** Writes a file in which text stays text when a spreadsheet opens it. */
export async function writeSpreadsheet(sheet: Sheet, format: SpreadsheetFormat): Promise<Uint8Array> {
  return format === 'csv' ? writeCsv(sheet) : await writeXlsx(sheet)
}
