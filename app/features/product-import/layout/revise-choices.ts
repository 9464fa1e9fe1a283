import { COLUMN_FIELD_LABELS, type ColumnField, type Layout, type LayoutChoices } from './layout'

export function columnInputName(index: number): string {
  return `column${index}`
}

function wholeNumberIn(text: string | undefined): number | undefined {
  return /^\d{1,7}$/.test(text ?? '') ? Number(text) : undefined
}

/** The choices after the columns form was posted, or undefined if it changes nothing. */
export function reviseChoices(
  choices: LayoutChoices,
  layout: Layout,
  posted: Record<string, string | undefined>,
): LayoutChoices | undefined {
  const sheet = wholeNumberIn(posted.sheet)
  const headerRow = wholeNumberIn(posted.headerRow)
  // Another sheet or header has other columns, so those are guessed afresh.
  if (sheet !== undefined && sheet !== layout.sheet) return { sheet }
  if (headerRow !== undefined && headerRow !== layout.headerRow) return { sheet: layout.sheet, headerRow }

  const changed: LayoutChoices['columns'] = {}
  for (const { index, field } of layout.columns) {
    const wanted = posted[columnInputName(index)]
    if (wanted === undefined || wanted === (field ?? '')) continue
    changed[index] = Object.hasOwn(COLUMN_FIELD_LABELS, wanted) ? (wanted as ColumnField) : null
  }
  const settlesSheet = sheet !== undefined && layout.questions.some(({ kind }) => kind === 'sheet')
  if (Object.keys(changed).length === 0 && !settlesSheet) return undefined
  return { ...choices, sheet: sheet ?? choices.sheet, columns: { ...choices.columns, ...changed } }
}
