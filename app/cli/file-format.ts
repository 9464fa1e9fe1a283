import { extname } from 'node:path'
import { ExpectedError } from '~/lib/errors'
import type { SpreadsheetFormat } from '~/lib/spreadsheet/write-spreadsheet'

export function formatByEnding(path: string): SpreadsheetFormat {
  const ending = extname(path).slice(1).toLowerCase()
  if (ending === 'csv' || ending === 'xlsx') return ending
  throw new ExpectedError('The file name must end in .csv or .xlsx.')
}
