import { FILE_LIMITS, MEGABYTE } from '~/features/product-import/limits'
import { formatCount } from '~/lib/plural'

/** Why a file cannot be read at all, and what to do about it. */
export type Refusal = {
  kind: 'empty' | 'unsupported' | 'damaged' | 'too-large'
  message: string
  row?: number
}

export class RefusedFile extends Error {
  readonly refusal: Refusal

  constructor(refusal: Refusal) {
    super(refusal.message)
    this.refusal = refusal
  }
}

export const SAVE_AS_XLSX = 'choose Save As, pick "Excel Workbook (.xlsx)" and import that file.'
export const SEND_A_SPREADSHEET = 'Import the product list as an Excel workbook (.xlsx) or a CSV file.'
const SPLIT = 'Split it into smaller files and import them one by one.'

export const TOO_MANY_ROWS = `more than ${formatCount(FILE_LIMITS.rows)} rows. ${SPLIT}`
export const TOO_MANY_BYTES = `The file is larger than ${FILE_LIMITS.bytes / MEGABYTE} MB. Remove any pictures from it, or split it into smaller files.`
export const TOO_MANY_UNPACKED_BYTES = `The workbook holds more than ${FILE_LIMITS.unpackedBytes / MEGABYTE} MB once unpacked. Copy the product list alone into a new workbook and import that.`
export const TOO_MANY_COLUMNS = `The file has more than ${FILE_LIMITS.columns} columns. Delete those that do not describe products.`

export function tooLarge(message: string): RefusedFile {
  return new RefusedFile({ kind: 'too-large', message })
}

export function unsupported(message: string): RefusedFile {
  return new RefusedFile({ kind: 'unsupported', message })
}

export function damagedWorkbook(): RefusedFile {
  return new RefusedFile({
    kind: 'damaged',
    message: `The workbook is damaged or was not copied in full. Open it in Excel, ${SAVE_AS_XLSX}`,
  })
}
