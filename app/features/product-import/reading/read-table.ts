import { FILE_LIMITS } from '~/features/product-import/limits'
import type { OnProgress } from '~/features/product-import/progress'
import { decodeText } from './decode-text'
import { fileKind, refuseOtherText } from './file-kind'
import { readDelimited } from './read-delimited'
import { readWorkbook } from './read-workbook'
import { type Refusal, RefusedFile, TOO_MANY_BYTES, tooLarge } from './refusal'
import type { Table } from './table'

export type Reading = { ok: true; table: Table } | { ok: false; refusal: Refusal }

const EMPTY: Refusal = {
  kind: 'empty',
  message:
    'The file is empty. It needs a row of column names, such as Name and Category, with products below.',
}

async function read(bytes: Buffer, onProgress?: OnProgress): Promise<Table> {
  if (bytes.length > FILE_LIMITS.bytes) throw tooLarge(TOO_MANY_BYTES)
  if (fileKind(bytes) === 'zip') return { format: 'xlsx', sheets: await readWorkbook(bytes, onProgress) }
  const text = decodeText(bytes)
  refuseOtherText(text)
  return { format: 'text', sheets: [{ name: '', isHidden: false, rows: readDelimited(text, onProgress) }] }
}

/** Reads a file's cells as text. A refusal is returned, not thrown, so that it can leave a worker thread. */
export async function readTable(bytes: Uint8Array, onProgress?: OnProgress): Promise<Reading> {
  try {
    const table = await read(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength), onProgress)
    if (table.sheets.every(({ rows }) => rows.length === 0)) return { ok: false, refusal: EMPTY }
    onProgress?.({ step: 'reading', fraction: 1 })
    return { ok: true, table }
  } catch (error) {
    if (error instanceof RefusedFile) return { ok: false, refusal: error.refusal }
    throw error
  }
}
