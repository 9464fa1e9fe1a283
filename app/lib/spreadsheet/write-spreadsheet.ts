import type { Sheet } from './sheet'
import { writeCsv } from './write-csv'
import { writeXlsx } from './write-xlsx'

export type SpreadsheetFormat = 'csv' | 'xlsx'
export type SpreadsheetFile = { bytes: Uint8Array; contentType: string }

const CONTENT_TYPES: Record<SpreadsheetFormat, string> = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
}

/** Writes a file in which text stays text when a spreadsheet opens it. */
export async function writeSpreadsheet(sheet: Sheet, format: SpreadsheetFormat): Promise<SpreadsheetFile> {
  const bytes = format === 'csv' ? writeCsv(sheet) : await writeXlsx(sheet)
  return { bytes, contentType: CONTENT_TYPES[format] }
}
