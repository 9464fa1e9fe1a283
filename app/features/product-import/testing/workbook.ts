import { strToU8, zipSync } from 'fflate'
import { columnLetter } from '~/lib/spreadsheet/sheet'

/** `font` is the XML of a font's properties, such as `<b/>`. */
export type TestRun = { text: string; font?: string }
/** Text, a number with an optional format, text in a font or in runs, or a cell's own type and inner XML. */
export type TestCell =
  | string
  | number
  | { number: number; format: string | number }
  | { type?: string; xml: string }
  | TestRun
  | TestRun[]
export type TestSheet = {
  name?: string
  state?: string
  rows: TestCell[][]
  merges?: string[]
  hiddenRows?: number[]
}

const RELATIONSHIPS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'
const FIRST_CUSTOM_FORMAT = 164

function escapeXml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;')
}

function runXml({ text, font }: TestRun): string {
  return `<r>${font ? `<rPr>${font}</rPr>` : ''}<t>${escapeXml(text)}</t></r>`
}

/** The parts of a workbook, which a test may alter before it zips them. */
export function workbookParts(sheets: TestSheet[]): Record<string, string> {
  const strings: string[] = []
  const formats: (string | number)[] = [0]
  const fonts = new Map<number, string | undefined>()

  function cellXml(cell: TestCell, address: string): string {
    if (cell === '') return ''
    if (typeof cell === 'string') return `<c r="${address}" t="s"><v>${strings.push(cell) - 1}</v></c>`
    if (typeof cell === 'number') return `<c r="${address}"><v>${cell}</v></c>`
    if (Array.isArray(cell))
      return `<c r="${address}" t="inlineStr"><is>${cell.map(runXml).join('')}</is></c>`
    if ('text' in cell) {
      const style = formats.push(0) - 1
      fonts.set(style, cell.font)
      return `<c r="${address}" s="${style}" t="s"><v>${strings.push(cell.text) - 1}</v></c>`
    }
    if ('xml' in cell) return `<c r="${address}" t="${cell.type ?? 'n'}">${cell.xml}</c>`
    return `<c r="${address}" s="${formats.push(cell.format) - 1}"><v>${cell.number}</v></c>`
  }

  function sheetXml({ rows, merges = [], hiddenRows = [] }: TestSheet): string {
    const data = rows.map((cells, index) => {
      const xml = cells.map((cell, column) => cellXml(cell, `${columnLetter(column)}${index + 1}`)).join('')
      return xml && `<row r="${index + 1}" hidden="${hiddenRows.includes(index + 1)}">${xml}</row>`
    })
    const merged = merges.map((range) => `<mergeCell ref="${range}"/>`).join('')
    return `<worksheet><sheetData>${data.join('')}</sheetData><mergeCells>${merged}</mergeCells></worksheet>`
  }

  const parts = Object.fromEntries(
    sheets.map((sheet, at) => [`xl/worksheets/sheet${at}.xml`, sheetXml(sheet)]),
  )
  const listed = sheets.map(
    ({ name = 'Sheet1', state = 'visible' }, at) =>
      `<sheet name="${name}" state="${state}" r:id="worksheets/sheet${at}"/>`,
  )
  const relations = [
    ...sheets.map((_, at) => ['worksheet', `worksheets/sheet${at}`]),
    ['styles', 'styles'],
    ['sharedStrings', 'sharedStrings'],
  ].map(([type, part]) => `<Relationship Id="${part}" Type="${RELATIONSHIPS}/${type}" Target="${part}.xml"/>`)
  const custom = formats.map((format, at) =>
    typeof format === 'string'
      ? `<numFmt numFmtId="${FIRST_CUSTOM_FORMAT + at}" formatCode="${escapeXml(format)}"/>`
      : '',
  )
  const styles = formats.map(
    (format, at) =>
      `<xf numFmtId="${typeof format === 'string' ? FIRST_CUSTOM_FORMAT + at : format}" fontId="${at}"/>`,
  )
  const fontList = formats.map((_, at) => `<font>${fonts.get(at) ?? ''}</font>`)
  return {
    ...parts,
    'xl/workbook.xml': `<workbook xmlns:r="${RELATIONSHIPS}"><workbookPr/><sheets>${listed.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${relations.join('')}</Relationships>`,
    'xl/styles.xml': `<styleSheet><numFmts>${custom.join('')}</numFmts><fonts>${fontList.join('')}</fonts><cellStyleXfs><xf numFmtId="0"/></cellStyleXfs><cellXfs>${styles.join('')}</cellXfs></styleSheet>`,
    'xl/sharedStrings.xml': `<sst>${strings.map((text) => `<si><t>${escapeXml(text)}</t></si>`).join('')}</sst>`,
  }
}

export function zipParts(parts: Record<string, string>, level: 0 | 1 = 1): Buffer {
  const files = Object.entries(parts).map(([path, text]) => [path, strToU8(text)] as const)
  return Buffer.from(zipSync(Object.fromEntries(files), { level }))
}

export function workbook(...sheets: TestSheet[]): Buffer {
  return zipParts(workbookParts(sheets))
}
