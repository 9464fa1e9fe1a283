import { translatableProduct } from '~/features/catalogue/translated-fields'
import { stateOf } from '~/features/translations/read-translations.server'
import type { Cell } from '~/lib/spreadsheet/sheet'
import { type SpreadsheetFormat, writeSpreadsheet } from '~/lib/spreadsheet/write-spreadsheet'
import { formatValue } from './drafts/field-cells'
import { formatTranslation } from './drafts/translation-cells'
import { COLUMN_FIELD_LABELS } from './layout/layout'
import { FIELD_HEADINGS, FIELD_NAMES, type ProductField } from '~/features/catalogue/product-fields'
import { storedValue } from '~/features/catalogue/product-values'
import { TRANSLATION_PLACES, translationHeading } from './layout/translation-columns'
import type { StoredProduct } from './stored-product'
import { cleanText } from './text'

const SHEET_NAME = 'Products'
const WIDTHS: Partial<Record<ProductField, number>> = {
  code: 12,
  name: 34,
  category: 28,
  composition: 34,
  shortDescription: 44,
  description: 44,
  rating: 8,
  isFeatured: 10,
  isPublished: 10,
}
const COLUMNS = FIELD_NAMES.map((field) => ({ heading: FIELD_HEADINGS[field], width: WIDTHS[field] }))
// Scripts may read the export by position, so columns that the first release lacked come after the slug.
const SLUG_INDEX = FIELD_NAMES.indexOf('isPublished') + 1
const TRANSLATION_COLUMNS = TRANSLATION_PLACES.map((place) => ({
  heading: translationHeading(place),
  width: WIDTHS[place.field],
}))

function productRow(product: StoredProduct): Cell[] {
  const values = FIELD_NAMES.map((field) => storedValue(product, field))
  return values
    .map((value) => (typeof value === 'number' ? value : cleanText(formatValue(value))))
    .toSpliced(SLUG_INDEX, 0, product.slug)
}

/** A waiting translation is left out, or another site would import it as a translation of the new English. */
function translationCells(product: StoredProduct): string[] {
  const { originals, stored } = translatableProduct(product)
  return TRANSLATION_PLACES.map(({ language, field }) => {
    const original = originals.find((one) => one.field === field)
    return original ? cleanText(formatTranslation(field, stateOf(stored, original, language).text)) : ''
  })
}

/**
 * Writes every field of every product, and the slug, which tells apart products that share a name or a code.
 * Hindi and Telugu follow only if some product has either.
 */
export function exportProducts(products: readonly StoredProduct[], format: SpreadsheetFormat): Uint8Array {
  const isTranslated = products.some((product) => translationCells(product).some(Boolean))
  const columns = [
    ...COLUMNS.toSpliced(SLUG_INDEX, 0, { heading: COLUMN_FIELD_LABELS.slug, width: undefined }),
    ...(isTranslated ? TRANSLATION_COLUMNS : []),
  ]
  const rows = products.map((product) => [
    ...productRow(product),
    ...(isTranslated ? translationCells(product) : []),
  ])
  return writeSpreadsheet({ name: SHEET_NAME, columns, rows }, format)
}

export function importTemplate(format: SpreadsheetFormat): Uint8Array {
  return writeSpreadsheet({ name: SHEET_NAME, columns: COLUMNS, rows: [] }, format)
}
