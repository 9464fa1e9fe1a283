import { textOfRuns, STRUCK_NOTICE, type TextRun } from '~/features/product-import/text-runs'
import type { CellStyle } from './cell-styles'
import { damagedWorkbook } from './refusal'
import { formatText, shownNumber } from './shown-number'
import { type CellFormat, isFilled } from './table'
import { unescapeText, type WorkbookText } from './workbook-text'

/** A cell as the sheet's XML gives it. Some programs write both a `value` and an `inline` string. */
export type WrittenCell = {
  type: string
  style: CellStyle
  value: string
  inline: WorkbookText
  formula?: string
}
export type ShownCell = { text: string; format?: CellFormat }
export type CellContext = { strings: WorkbookText[]; countsFrom1904: boolean }

/** This marks a formula that was saved without its result. It is treated like Excel's own error values. */
const NO_RESULT = '#N/A'
/** Older Hindi and Telugu fonts, and some fonts of signs, draw their own shapes in place of Latin letters. */
const OTHER_SHAPES =
  /^(kruti ?dev|devlys|chanakya|shivaji|shusha|shree-?(dev|tel)|(dv|tl)[bw]?-tt|priyaanka|anu ?(script|pama)|webdings|wingdings ?[23]|marlett|rupee|mt extra)/i
const OTHER_SHAPES_NOTICE =
  'Some text is in a font that draws other letters or signs than the file holds, so it will look different on the website. Retype it in a usual font.'
const FORMAT_NOTICE =
  'A number format could not be read, so the plain number is imported. Check it, above all if it is a date.'

/** Excel keeps 15 digits of a number, and turns the rest into zeros as it is typed. */
const ROUNDED_NUMBER = /^\d{15}0+$/
const ROUNDED_NOTICE =
  'Excel keeps only 15 digits of a number, so a longer one may have lost its last digits. Format the column as text and type it again.'

function contentOf({ type, style, value, inline, formula }: WrittenCell, context: CellContext): WorkbookText {
  if (inline.length > 0 && (type === 'inlineStr' || value === '')) return inline
  if (value === '') return formula !== undefined && type !== 'str' ? NO_RESULT : ''
  switch (type) {
    case 's': {
      const text = context.strings[Number(value)]
      if (text === undefined) throw damagedWorkbook()
      return text
    }
    case 'b':
      return value === '1' || value === 'true' ? 'TRUE' : 'FALSE'
    case 'd':
      return value.replace(/^(\d{4})-(\d\d)-(\d\d)(T00:00.*)?$/, '$3-$2-$1')
    case 'n':
      if (!Number.isFinite(Number(value))) return value
      return shownNumber(Number(value), style.numberFormat, context.countsFrom1904)
    default:
      return unescapeText(value)
  }
}

function runsOf(content: WorkbookText, { font: ofCell }: CellStyle): TextRun[] {
  if (typeof content === 'string') return [{ text: content, font: ofCell }]
  return content.map(({ text, font }) => ({ text, font: font ? { name: ofCell.name, ...font } : ofCell }))
}

/** Gives a cell's text as the sheet shows it. */
export function showCell(cell: WrittenCell, context: CellContext): ShownCell {
  const { type, style } = cell
  const runs = runsOf(contentOf(cell, context), style)
  const filled = runs.filter((run) => isFilled(run.text))
  if (filled.length === 0) return { text: '' }

  if (filled.every(({ font }) => font.isStruck)) {
    const struckText = textOfRuns(
      runs.map(({ text, font }) => ({ text, font: { ...font, isStruck: false } })),
    )
    return { text: '', format: { ...style.format, struckText, notice: STRUCK_NOTICE } }
  }
  const isText = ['s', 'str', 'inlineStr'].includes(type)
  const text = isText ? formatText(textOfRuns(runs), style.numberFormat) : textOfRuns(runs)

  let { format } = style
  if (!format?.isBold && filled.every(({ font }) => font.isBold)) format = { ...format, isBold: true }
  if (type === 'n' && style.hasUnreadableFormat) format = { ...format, notice: FORMAT_NOTICE }
  if (type === 'n' && ROUNDED_NUMBER.test(text)) format = { ...format, notice: ROUNDED_NOTICE }
  if (filled.some(({ font }) => font.isStruck)) format = { ...format, notice: STRUCK_NOTICE }
  if (filled.some(({ font }) => OTHER_SHAPES.test(font.name ?? '')))
    format = { ...format, notice: OTHER_SHAPES_NOTICE }
  return { text, format }
}
