import { posix } from 'node:path'
import { FILE_LIMITS } from '~/features/product-import/limits'
import type { OnProgress } from '~/features/product-import/progress'
import { UNPACK_FIRST } from './file-kind'
import { readWorksheet, type SharedParts } from './read-worksheet'
import { SAVE_AS_XLSX, SEND_A_SPREADSHEET, TOO_MANY_UNPACKED_BYTES, tooLarge, unsupported } from './refusal'
import { BUILT_IN_FORMATS } from './shown-number'
import type { TableSheet } from './table'
import { openArchive, type WorkbookArchive } from './workbook-archive'
import { textCollector } from './workbook-text'

// read-excel-file is no use here: it gives no number formats, so a code shown as 0042 would arrive as 42.

type Relation = { id: string; type: string; path: string }

const OTHER_ARCHIVES: [path: RegExp, advice: string][] = [
  [/^content\.xml$/, `This is an OpenDocument file (.ods). Open it, ${SAVE_AS_XLSX}`],
  [/^xl\/workbook\.bin$/, `This is a binary workbook (.xlsb). Open it in Excel, ${SAVE_AS_XLSX}`],
  [/^index\/.*\.iwa$/, 'This is a Numbers file. Choose File > Export To > Excel and import that file.'],
  [/^(word|ppt)\//, `This is a Word or PowerPoint file. ${SEND_A_SPREADSHEET}`],
]

function findWorkbookPart({ paths }: WorkbookArchive): string {
  const part = paths.find((path) => /^xl\/workbook\d*\.xml$/.test(path))
  if (part) return part
  const other = OTHER_ARCHIVES.find(([pattern]) => paths.some((path) => pattern.test(path)))
  throw unsupported(other?.[1] ?? UNPACK_FIRST)
}

async function readRelations(archive: WorkbookArchive, workbookPart: string): Promise<Relation[]> {
  const relations: Relation[] = []
  await archive.visit(`xl/_rels/${posix.basename(workbookPart)}.rels`, {
    open(tag, { Id: id = '', Type: type = '', Target: target = '' }) {
      if (tag !== 'Relationship') return
      relations.push({ id, type: posix.basename(type), path: posix.resolve('/xl', target).slice(1) })
    },
  })
  return relations.filter(
    ({ type, path }) => type === 'worksheet' || archive.paths.includes(path.toLowerCase()),
  )
}

async function readStrings(archive: WorkbookArchive, path: string): Promise<string[]> {
  const strings: string[] = []
  const { open, text, close, take } = textCollector()
  await archive.visit(path, {
    open,
    text,
    close: (tag) => (tag === 'si' ? strings.push(take()) : close(tag)),
  })
  return strings
}

async function readFormats(archive: WorkbookArchive, path: string): Promise<SharedParts['formats']> {
  const patterns = new Map(Object.entries(BUILT_IN_FORMATS))
  const formats: SharedParts['formats'] = []
  let section = ''
  await archive.visit(path, {
    open(tag, { numFmtId = '', formatCode = '' }) {
      if (['numFmts', 'cellStyleXfs', 'cellXfs', 'dxfs'].includes(tag)) section = tag
      else if (tag === 'numFmt' && section === 'numFmts') patterns.set(numFmtId, formatCode)
      else if (tag === 'xf' && section === 'cellXfs') formats.push(patterns.get(numFmtId))
    },
  })
  return formats
}

/** One long text that every cell refers to is small in the file, and huge once it is copied. */
function refuseTooMuchText(sheets: TableSheet[]): void {
  let characters = 0
  for (const { rows } of sheets) {
    for (const { cells } of rows) for (const cell of cells) characters += cell.length
  }
  if (characters > FILE_LIMITS.unpackedBytes) throw tooLarge(TOO_MANY_UNPACKED_BYTES)
}

export async function readWorkbook(bytes: Buffer, onProgress?: OnProgress): Promise<TableSheet[]> {
  const archive = await openArchive(bytes, onProgress)
  const workbookPart = findWorkbookPart(archive)
  const relations = await readRelations(archive, workbookPart)

  const shared: SharedParts = { strings: [], formats: [], countsFrom1904: false }
  const listed: { name: string; path: string; isHidden: boolean }[] = []
  await archive.visit(workbookPart, {
    open(tag, attributes) {
      if (tag === 'workbookPr' && /^(1|true)$/.test(attributes.date1904 ?? '')) shared.countsFrom1904 = true
      if (tag !== 'sheet') return
      const { name = '', state = 'visible' } = attributes
      const relationId = Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1]
      const relation = relations.find(({ id, type }) => id === relationId && type === 'worksheet')
      if (relation) listed.push({ name, path: relation.path, isHidden: state !== 'visible' })
    },
  })
  for (const { type, path } of relations) {
    if (type === 'sharedStrings') shared.strings = await readStrings(archive, path)
    if (type === 'styles') shared.formats = await readFormats(archive, path)
  }

  const sheets: TableSheet[] = []
  for (const sheet of listed) {
    sheets.push({
      name: sheet.name,
      isHidden: sheet.isHidden,
      rows: await readWorksheet(archive, sheet, shared),
    })
  }
  refuseTooMuchText(sheets)
  return sheets
}
