import type { ProductField } from '~/features/catalogue/product-fields'
import { bareName } from '~/features/product-import/category-names'
import type { Layout, LayoutChoices } from '~/features/product-import/layout/layout'
import { isFilled, type Table } from '~/features/product-import/reading/table'
import { addNotice, quote, type Remarks } from '~/features/product-import/remarks'
import { singleLine } from '~/features/product-import/text'
import type { ProductLine } from './draft'
import { findGroupCategories } from './group-categories'
import { findOtherRows, isOtherHeader, isRepeatedHeader } from './other-rows'
import { findSectionHeadings, type KnownNames, namesGroup } from './section-headings'
import {
  areMostlyFull,
  cleanCell,
  columnOf,
  describeRows,
  firstText,
  loneText,
  type SheetRow,
} from './sheet-rows'

export type RowContext = KnownNames & {
  chosen?: LayoutChoices['rows']
  /** Whether the product with this slug has this very text. */
  isStored: (slug: string, field: ProductField, text: string) => boolean
}

export const SKIPPED_BY_CHOICE = 'You chose to skip it.'
const ONLY_A_NAME =
  'Some rows hold only a name, and are imported as products. Check that none is a heading or a note.'
const MORE_CELLS =
  'The row has more cells than the header. Put quotation marks around text that holds a comma or a semicolon, or give the extra column a heading.'
const OTHER_TABLE = 'A table with other columns starts here. Import it from a file of its own.'

/** In a list that repeats its header for each group, the first group's heading stands above the header. */
function headingAboveHeader(rows: SheetRow[], layout: Layout, known: KnownNames): SheetRow | undefined {
  const above = rows.findLast(({ number }) => number < layout.headerRow)
  const text = above && loneText(above)
  if (!text || columnOf(layout, 'category') >= 0) return undefined
  const headsLaterTable = (row: SheetRow, at: number): boolean => {
    const [later, next] = [loneText(row), rows[at + 1]]
    return Boolean(
      later && later !== text && next && namesGroup(bareName(later)) && isRepeatedHeader(next, layout),
    )
  }
  return known.isCategory(text) || (namesGroup(bareName(text)) && rows.some(headsLaterTable))
    ? above
    : undefined
}

/** Staff said that this row is a product, so a struck-out row is read whole, and a lone text is its name. */
function asChosenProduct(row: SheetRow, nameAt: number): SheetRow {
  if (nameAt < 0 || row.cells[nameAt]) return row
  if (row.formats?.[nameAt]?.struckText) {
    const cells = row.cells.map((cell, at) => cell || cleanCell(row.formats?.[at]?.struckText ?? ''))
    return { ...row, cells, formats: undefined }
  }
  const text = loneText(row)
  return text ? { ...row, cells: [...Array<string>(nameAt).fill(''), text], formats: undefined } : row
}

/** Keeps the rows below the header that describe products, and says why each of the others does not. */
export function selectRows(
  table: Table,
  layout: Layout,
  context: RowContext,
  remarks: Remarks,
): ProductLine[] {
  const { chosen = {} } = context
  const all = describeRows(table.sheets[layout.sheet]?.rows ?? [], layout)
  const header = all.find(({ number }) => number === layout.headerRow)
  const firstHeading = headingAboveHeader(all, layout, context)
  const titles = all.filter((row) => row.number < layout.headerRow && row !== firstHeading)
  const rows = all.filter((row) => row.number > layout.headerRow || row === firstHeading)
  const [nameAt, slugAt] = [columnOf(layout, 'name'), columnOf(layout, 'slug')]
  const keyAt = nameAt < 0 ? columnOf(layout, 'code') : nameAt
  const struckName = ({ formats }: SheetRow): string | undefined => formats?.[keyAt]?.struckText
  // A row of our own export is a product whatever it is called.
  const isExported = (row: SheetRow): boolean => Boolean(row.cells[slugAt]) && !isRepeatedHeader(row, layout)

  // Staff's choices play no part in the guesses, so that correcting one row changes no other.
  const open = rows.filter((row) => !row.isHidden && !struckName(row) && !isExported(row))
  const others = findOtherRows(open, { layout, header, titles, isCategory: context.isCategory })
  const listed = open.filter((row) => !others.has(row) && row.saying.length > 0)
  const headings = layout.shop ? new Set<SheetRow>() : findSectionHeadings(listed, layout, context)
  if (firstHeading) headings.add(firstHeading)
  const hasFullRows = areMostlyFull(listed.filter((row) => !headings.has(row)))
  // A hidden or struck-out row may still be the one that names its group.
  const grouped = rows.filter((row) => !others.has(row) && !headings.has(row) && row.imported.length > 0)
  const isOwnList = !layout.shop && !rows.some(isExported)
  const groupCategories = findGroupCategories(isOwnList ? grouped : [], columnOf(layout, 'category'))

  function reasonToSkip(row: SheetRow): string | undefined {
    if (row.isHidden) return 'The row is hidden in the sheet, or by a filter.'
    if (struckName(row)) return 'The row is struck out.'
    if (isExported(row)) return undefined
    const text = loneText(row)
    const isProse = text && !row.cells[nameAt] && / \S+ \S/.test(text)
    // Shopify's variants have no name of their own.
    const isEmpty = (layout.shop ? row.saying : row.imported).length === 0
    return (
      others.get(row) ??
      (isProse ? `A note: ${quote(text)}.` : isEmpty ? 'No product in this row.' : undefined)
    )
  }

  function faultOf(row: SheetRow): string | undefined {
    if (table.format === 'text' && header && row.cells.slice(header.cells.length).some(isFilled))
      return MORE_CELLS
    return !chosen[row.number] && !isExported(row) && isOtherHeader(row, layout) ? OTHER_TABLE : undefined
  }

  const kept: ProductLine[] = []
  let heading: string | undefined
  for (const row of rows) {
    const { number } = row
    // A shop's product is skipped later, together with its variants.
    const choice = layout.shop && chosen[number] === 'skip' ? 'product' : chosen[number]
    const name = row.saying.includes(nameAt) ? row.cells[nameAt] : undefined
    const label = name ?? struckName(row) ?? firstText(row)
    if (label && (choice ? choice === 'heading' : headings.has(row))) {
      heading = singleLine(bareName(label))
      const reason = `A heading: rows below it that name no category go to ${quote(heading)}.`
      remarks.skipped.push({ row: number, reason, kind: 'heading', label })
      continue
    }
    const reason = choice === 'skip' ? SKIPPED_BY_CHOICE : choice ? undefined : reasonToSkip(row)
    const fault = reason ? undefined : faultOf(row)
    if (reason) remarks.skipped.push({ row: number, reason, kind: 'other', label })
    else if (fault) remarks.errors.push({ row: number, message: fault })
    else {
      const { cells, formats } = choice ? asChosenProduct(row, nameAt) : row
      const groupCategory = groupCategories.get(row)
      // Beside categories that are named once a group, a heading is a wider title.
      const texts = heading && !groupCategory ? { category: heading } : undefined
      kept.push({ number, cells, formats, texts, groupCategory })
      const isDoubtful = !choice && hasFullRows && name && loneText(row) && !context.isProduct(name)
      if (isDoubtful) addNotice(remarks, ONLY_A_NAME, number)
    }
  }
  return kept
}
