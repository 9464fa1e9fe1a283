import { isPlaceholder } from '~/features/product-import/drafts/placeholders'
import { parseHidden, parseYesNo } from '~/features/product-import/drafts/yes-no'
import { isFilled, type TableRow } from '~/features/product-import/reading/table'
import { listInWords, quote } from '~/features/product-import/remarks'
import { cleanText, singleLine } from '~/features/product-import/text'
import { columnLetter } from '~/lib/spreadsheet/sheet'
import { namesBirds } from './heading-qualifiers'
import { ignoredReasonOf, type Meaning } from './headings'
import {
  COLUMN_FIELD_LABELS,
  type Column,
  type ColumnField,
  type LayoutChoices,
  type Question,
  type Shop,
} from './layout'
import { isShopStructure, meaningsInShop } from './shop-headings'

const SAMPLE_COUNT = 3
const SAMPLE_LENGTH = 80

export function describeColumn({ letter, heading }: Column): string {
  return heading ? `${letter} (${quote(heading)})` : letter
}

function samplesOf(rows: TableRow[], index: number): string[] {
  const samples: string[] = []
  for (const { cells } of rows) {
    const cell = cells[index]
    if (cell && isFilled(cell)) samples.push(cleanText(cell).slice(0, SAMPLE_LENGTH))
    if (samples.length === SAMPLE_COUNT) break
  }
  return samples
}

/** An ambiguous heading counts only if its cells agree: "Unit" may hold "Nos", and "Status" may hold "In stock". */
function fitsCells({ field, rank }: Meaning, { samples }: Column): boolean {
  if (rank === 0) return true
  if (field === 'packaging') return samples.some((sample) => /\d/.test(sample))
  const given = samples.filter((sample) => !isPlaceholder(sample))
  if (field === 'isPublished') return given.every((sample) => parseYesNo(sample, field) !== undefined)
  if (field === 'hidden') return given.every((sample) => parseHidden(sample) !== undefined)
  return true
}

/** Finds the columns that fit a field best. Empty columns and copies of another do not compete. */
function bestClaims(claims: { column: Column; rank: number }[], rows: TableRow[]): Column[] {
  const filled = claims.filter(({ column }) => column.samples.length > 0)
  const bestRank = Math.min(...(filled.length > 0 ? filled : claims).map(({ rank }) => rank))
  const [first, ...others] = (filled.length > 0 ? filled : claims)
    .filter(({ rank }) => rank === bestRank)
    .map(({ column }) => column)
  if (!first) return []
  const differs = ({ index }: Column): boolean =>
    rows.some(({ cells }) => (cells[index] ?? '').trim() !== (cells[first.index] ?? '').trim())
  return [first, ...others.filter(differs)]
}

function askWhichColumn(field: ColumnField, rivals: Column[]): Question {
  return {
    kind: 'column',
    field,
    columns: rivals.map(({ index }) => index),
    message: `Columns ${listInWords(rivals.map(describeColumn))} could each be ${COLUMN_FIELD_LABELS[field]}. Choose one, or rename the others in the file.`,
  }
}

type ColumnSource = { headings: string[]; rows: TableRow[]; shop: Shop | null; hiddenColumns: number[] }

export function guessColumns(
  { headings, rows, shop, hiddenColumns }: ColumnSource,
  chosen: LayoutChoices['columns'] = {},
): { columns: Column[]; questions: Question[] } {
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), headings.length)
  const columns = Array.from({ length: width }, (_, index): Column => {
    const heading = singleLine(cleanText(headings[index] ?? ''))
    const samples = samplesOf(rows, index)
    return {
      index,
      letter: columnLetter(index),
      heading,
      samples,
      field: chosen[index] ?? null,
      ignoredAs: null,
    }
  }).filter(({ heading, samples }) => heading !== '' || samples.length > 0)
  const open = columns
    .filter(({ index }) => chosen[index] === undefined)
    .map((column) => ({
      column,
      // What is hidden is not published. A slug only says which product a row is.
      meanings: meaningsInShop(column.heading, shop).filter(
        (it) => fitsCells(it, column) && (it.field === 'slug' || !hiddenColumns.includes(column.index)),
      ),
    }))

  const questions: Question[] = []
  for (const field of Object.keys(COLUMN_FIELD_LABELS) as ColumnField[]) {
    const claims = open.flatMap(({ column, meanings }) =>
      meanings.filter((it) => it.field === field && !column.field).map(({ rank }) => ({ column, rank })),
    )
    if (field === 'specification') {
      for (const { column } of claims) column.field = field
      continue
    }
    const picked = columns.filter((column) => column.field === field)
    const rivals = picked.length > 0 ? picked : claims.map(({ column }) => column)
    const areAllKept = field === 'dosage' && rivals.every(({ heading }) => namesBirds(heading))
    const winners = picked.length > 0 || areAllKept ? rivals : bestClaims(claims, rows)
    for (const column of winners) column.field = field
    if (winners.length > 1 && !areAllKept) questions.push(askWhichColumn(field, winners))
  }

  for (const column of columns) if (!column.field) column.ignoredAs = 'chosen'
  for (const { column, meanings } of open) {
    if (column.field) continue
    if (shop && isShopStructure(column.heading)) column.ignoredAs = 'shop'
    else if (hiddenColumns.includes(column.index)) column.ignoredAs = 'hidden'
    else column.ignoredAs = meanings.length > 0 ? 'outranked' : (ignoredReasonOf(column.heading) ?? 'unknown')
  }
  return { columns, questions }
}
