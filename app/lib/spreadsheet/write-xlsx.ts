// A workbook is written row by row. The libraries that write one hold it whole, at about 20 KB for each row.
import { Zip, ZipDeflate } from 'fflate'
import { escapeMarkup } from '~/lib/markup'
import { textChunks } from '~/lib/text-chunks'
import { markApostrophe, writableText } from './cell-text'
import { type Cell, columnLetter, type Sheet } from './sheet'
import { DECLARATION, fixedParts, NAMESPACE, SHEET_PART, STYLES } from './workbook-parts'

const DEFAULT_WIDTH = 18
const COMPRESSION_LEVEL = 3
/**
 * fflate marks a streamed part as having its sizes after its data, but not in the archive's directory, and a strict
 * reader may take the mismatch for damage. This flag, which it shifts left by one, sets that mark in both.
 */
const SIZES_FOLLOW: object = { flag: 0b100 }
/** This matches text that would read as a workbook's `_x0041_` escape, and characters that readers drop. */
const NEEDS_ESCAPE = /_(?=x[\da-fA-F]{4})|\uFFFD|\p{Noncharacter_Code_Point}/gu
const FROZEN_HEADINGS =
  '<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>'

function escapeCharacter(character: string): string {
  const units = character.split('').map((unit) => unit.charCodeAt(0).toString(16).toUpperCase())
  return units.map((unit) => `_x${unit.padStart(4, '0')}_`).join('')
}

function cellXml(cell: Cell, reference: string, style: number): string {
  if (typeof cell === 'number') return `<c r="${reference}"><v>${cell}</v></c>`
  if (!cell) return ''
  const text = escapeMarkup(markApostrophe(writableText(cell)).replace(NEEDS_ESCAPE, escapeCharacter))
  return `<c r="${reference}" s="${style}" t="inlineStr"><is><t xml:space="preserve">${text}</t></is></c>`
}

function rowXml(cells: readonly Cell[], number: number, style: number): string {
  return `<row r="${number}">${cells.map((cell, at) => cellXml(cell, columnLetter(at) + number, style)).join('')}</row>`
}

function* sheetXml({ columns, rows }: Sheet): Generator<string> {
  // Whole columns have the style of text, so that 0042 typed into a new row keeps its zeros.
  const widths = columns.map(
    ({ width = DEFAULT_WIDTH }, at) =>
      `<col style="${STYLES.text}" min="${at + 1}" max="${at + 1}" width="${width}" customWidth="1"/>`,
  )
  yield `${DECLARATION}<worksheet xmlns="${NAMESPACE}">${FROZEN_HEADINGS}<cols>${widths.join('')}</cols><sheetData>`
  yield rowXml(
    columns.map(({ heading }) => heading),
    1,
    STYLES.heading,
  )
  let number = 1
  for (const row of rows) yield rowXml(row, ++number, STYLES.text)
  yield '</sheetData></worksheet>'
}

export function* xlsxChunks(sheet: Sheet): Generator<Uint8Array> {
  const zipped: Uint8Array[] = []
  const zip = new Zip((error, chunk) => {
    if (error) throw error
    zipped.push(chunk)
  })
  const parts = Object.entries(fixedParts(sheet.name)).map(([name, xml]) => [name, [xml]] as const)
  for (const [name, pieces] of [...parts, [SHEET_PART, sheetXml(sheet)] as const]) {
    const part = Object.assign(new ZipDeflate(name, { level: COMPRESSION_LEVEL }), SIZES_FOLLOW)
    zip.add(part)
    for (const chunk of textChunks(pieces)) {
      part.push(chunk)
      yield* zipped.splice(0)
    }
    part.push(new Uint8Array(), true)
  }
  zip.end()
  yield* zipped
}
