import type { Column, ColumnField, Layout } from '~/features/product-import/layout/layout'
import {
  isTranslationColumn,
  placeOfColumn,
  type TranslationPlace,
} from '~/features/product-import/layout/translation-columns'
import { FILE_LIMITS } from '~/features/product-import/limits'
import type { ProductField } from '~/features/catalogue/product-fields'
import { type OnProgress, ROWS_PER_REPORT } from '~/features/product-import/progress'
import { TOO_MANY_ROWS } from '~/features/product-import/reading/refusal'
import type { Table } from '~/features/product-import/reading/table'
import { addNotice, quote } from '~/features/product-import/remarks'
import { type CellSource, cellText } from './cell-text'
import type { Drafts, ProductDraft, ProductLine } from './draft'
import { asOneLine, parseCell } from './field-cells'
import { foldVariants } from './fold-variants'
import { isDitto, isPlaceholder } from './placeholders'
import { type RowContext, selectRows, SKIPPED_BY_CHOICE } from './select-rows'
import { columnOf } from './sheet-rows'
import { parseTranslation } from './translation-cells'
import { parseHidden } from './yes-no'

type UsedColumn = Column & { field: ColumnField }

const DITTO_NOTICE = 'A cell such as "-do-" takes the value of the product above it.'
const NOTHING_ABOVE = 'A ditto mark or "-do-" means "as above", but no product is above it.'
const HIDDEN_NOTICE = 'Products that the file marks as hidden or disabled are not published.'

/** Changes the lines in place, so that a run of such cells all take the value at its top. */
function fillDittos(
  lines: ProductLine[],
  columns: UsedColumn[],
  slugAt: number,
  { isStored }: RowContext,
  drafts: Drafts,
): void {
  lines.forEach(({ number: row, cells }, at) => {
    const above = lines[at - 1]
    const slug = cells[slugAt] ?? ''
    for (const { index, field } of columns) {
      const text = cells[index]
      if (!text || field === 'slug' || !isDitto(text, slug !== '')) continue
      // An export repeats a "-do-" that was once stored, and importing an export changes nothing.
      const isProductField = field !== 'specification' && field !== 'hidden' && !isTranslationColumn(field)
      if (isProductField && isStored(slug, field, text)) continue
      cells[index] = above?.cells[index] ?? ''
      if (above) addNotice(drafts, DITTO_NOTICE, row)
      else drafts.errors.push({ row, message: NOTHING_ABOVE })
    }
  })
}

function makeDraft(
  line: ProductLine,
  columns: UsedColumn[],
  isExported: boolean,
  drafts: Drafts,
): ProductDraft | undefined {
  const row = line.number
  const draft: ProductDraft = { row, slug: '', values: {}, addedSpecifications: line.specifications ?? [] }
  if (line.groupCategory) draft.groupCategory = line.groupCategory
  const errorsBefore = drafts.errors.length
  const source: CellSource = { shop: drafts.shop, isExported, notify: (text) => addNotice(drafts, text, row) }
  let isHidden: boolean | undefined = false

  function read(field: ProductField, text: string): void {
    const { value, error, notice } = parseCell(field, text)
    if (value !== undefined) Object.assign(draft.values, { [field]: value })
    if (error) drafts.errors.push({ row, message: error })
    if (notice) source.notify(notice)
  }

  function readTranslation(place: TranslationPlace, cell: string): void {
    const { text, error, notice } = parseTranslation(place, cell)
    if (text) (draft.translations ??= []).push({ ...place, text })
    if (error) drafts.errors.push({ row, message: error })
    if (notice) source.notify(notice)
  }

  // Each kind of bird may have a dosage column of its own.
  const doses: string[] = []
  for (const column of columns) {
    const { index, field, heading, letter } = column
    const text = cellText(line.cells[index] ?? '', line.formats?.[index], column, source)
    if (text === '') continue
    if (field === 'slug') draft.slug = text
    else if (isTranslationColumn(field)) readTranslation(placeOfColumn(field), text)
    else if (field === 'specification')
      draft.addedSpecifications.push({ label: heading || letter, value: asOneLine(text) })
    else if (field === 'dosage') doses.push(text)
    else if (field === 'hidden') {
      isHidden = parseHidden(text)
      if (isHidden === undefined)
        drafts.errors.push({ row, message: `${heading || letter} must be Yes or No, not ${quote(text)}.` })
    } else read(field, text)
  }
  read('dosage', doses.join('\n'))
  for (const [field, text] of Object.entries(line.texts ?? {}) as [ProductField, string][]) {
    if (draft.values[field] === undefined && !isPlaceholder(text)) read(field, text)
  }
  if (isHidden) {
    draft.values.isPublished = false
    source.notify(HIDDEN_NOTICE)
  }
  return drafts.errors.length === errorsBefore ? draft : undefined
}

/** Turns the rows below the header into products. Of the catalogue it knows only what `context` tells. */
export function makeDrafts(
  table: Table,
  layout: Layout,
  context: RowContext,
  onProgress?: OnProgress,
): Drafts {
  const drafts: Drafts = { products: [], shop: layout.shop, skipped: [], errors: [], notices: [] }
  const rows = selectRows(table, layout, context, drafts)
  const firstTooMany = rows[FILE_LIMITS.rows]
  if (firstTooMany) {
    return { ...drafts, errors: [{ row: firstTooMany.number, message: `The file has ${TOO_MANY_ROWS}` }] }
  }

  const columns = layout.columns.filter((column): column is UsedColumn => column.field !== null)
  const [nameAt, slugAt] = [columnOf(layout, 'name'), columnOf(layout, 'slug')]
  fillDittos(rows, columns, slugAt, context, drafts)
  const faulty = new Set(drafts.errors.map(({ row }) => row))
  const lines = layout.shop ? foldVariants(rows, layout, drafts) : rows
  lines.forEach((line, index) => {
    if (index % ROWS_PER_REPORT === 0) onProgress?.({ step: 'checking', fraction: index / lines.length })
    const { number: row, cells } = line
    if (context.chosen?.[row] === 'skip') {
      drafts.skipped.push({ row, reason: SKIPPED_BY_CHOICE, kind: 'other', label: cells[nameAt] })
    } else if (!faulty.has(row)) {
      const draft = makeDraft(line, columns, Boolean(cells[slugAt]), drafts)
      if (draft) drafts.products.push(draft)
    }
  })
  onProgress?.({ step: 'checking', fraction: 1 })
  return drafts
}
