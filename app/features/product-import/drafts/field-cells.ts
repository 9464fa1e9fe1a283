import { FIELD_LIMITS } from '~/features/catalogue/product-limits'
import { FIELD_LABELS, type FieldValue, type ProductField } from '~/features/product-import/product-values'
import { quote } from '~/features/product-import/remarks'
import { singleLine } from '~/features/product-import/text'
import { formatCount } from '~/lib/plural'
import type { Specification } from '~db/schema/catalogue'
import { formatList, formatSpecifications, parseList, parseSpecifications } from './list-cells'
import { parseYesNo } from './yes-no'

/** With none of the three, the cell counts as empty. */
export type ParsedCell = { value?: FieldValue; error?: string; notice?: string }

const REMOTE_IMAGE =
  'Images on other websites are not fetched or linked. Add the photos on the products screen.'
const UNKNOWN_FILE =
  'Images and datasheets that are not in the media library are left out. Add them on the products screen.'
const OWN_FILE = /^\/(uploads|images)\/(?!.*(\.\.\/|%2e|\\))[^\n]+$/i
const NOT_GIVEN = /^([-–—]+|n\/?a|n\.a\.?)$/i
const RATING = /^(\d+(?:[.,]\d+)?(?:e[-+]?\d+)?)\s*(?:\/\s*5|out of 5|stars?)?$/i

function tooLong(what: string, text: string, limit: number): string | undefined {
  if (text.length <= limit) return undefined
  return `${what} has ${formatCount(text.length)} characters; the most is ${formatCount(limit)}.`
}

function checked(value: FieldValue, error: string | undefined): ParsedCell {
  if (error) return { error }
  return Array.isArray(value) && value.length === 0 ? {} : { value }
}

function tooManyEntries(label: string, { length }: readonly unknown[]): string | undefined {
  if (length <= FIELD_LIMITS.listEntries) return undefined
  return `${label} has ${length} entries; the most is ${FIELD_LIMITS.listEntries}.`
}

export function checkSpecifications(specifications: Specification[]): string | undefined {
  const faults = specifications.map(
    ({ label, value }) =>
      tooLong("A specification's label", label, FIELD_LIMITS.specificationLabel) ??
      tooLong("A specification's value", value, FIELD_LIMITS.specificationValue),
  )
  return tooManyEntries(FIELD_LABELS.specifications, specifications) ?? faults.find(Boolean)
}

export function checkCategory(name: string): string | undefined {
  return tooLong(FIELD_LABELS.category, name, FIELD_LIMITS.category)
}

function parseAddress(field: 'imageUrl' | 'datasheetUrl', text: string): ParsedCell {
  // A datasheet is a link that visitors choose to follow; an image would load by itself.
  const isLink = field === 'datasheetUrl' && /^https?:\/\/\S+$/i.test(text)
  if (isLink || OWN_FILE.test(text))
    return checked(text, tooLong(FIELD_LABELS[field], text, FIELD_LIMITS.url))
  if (NOT_GIVEN.test(text)) return {}
  return { notice: field === 'imageUrl' && /^(https?:)?\/\//i.test(text) ? REMOTE_IMAGE : UNKNOWN_FILE }
}

function parseRating(text: string): ParsedCell {
  const rating = Number(RATING.exec(text.normalize('NFKC'))?.[1]?.replace(',', '.'))
  if (rating <= FIELD_LIMITS.rating) return { value: rating }
  if (NOT_GIVEN.test(text)) return {}
  return { error: `Rating must be a number from 0 to ${FIELD_LIMITS.rating}, not ${quote(text)}.` }
}

/** Reads a field from a cell's cleaned text. */
export function parseCell(field: ProductField, text: string): ParsedCell {
  if (text === '') return {}
  const label = FIELD_LABELS[field]
  switch (field) {
    case 'code':
    case 'name':
    case 'make':
    case 'packaging':
    case 'badge': {
      const line = singleLine(text)
      // A dash for "no code" would make every such row the same product.
      if (field === 'code' && NOT_GIVEN.test(line)) return {}
      return checked(line, tooLong(label, line, FIELD_LIMITS[field]))
    }
    case 'category':
      // Its length is checked once a path such as "A > B" has been cut down to one name.
      return { value: singleLine(text) }
    case 'features':
    case 'dosage':
    case 'precautions': {
      const entries = parseList(text)
      const faults = entries.map((entry) => tooLong(`An entry of ${label}`, entry, FIELD_LIMITS.listEntry))
      return checked(entries, tooManyEntries(label, entries) ?? faults.find(Boolean))
    }
    case 'specifications': {
      const specifications = parseSpecifications(text)
      return checked(specifications, checkSpecifications(specifications))
    }
    case 'rating':
      return parseRating(text)
    case 'imageUrl':
    case 'datasheetUrl':
      return parseAddress(field, text)
    case 'isFeatured':
    case 'isPrescriptionOnly':
    case 'isPublished': {
      const value = parseYesNo(text, field)
      if (value !== undefined) return { value }
      return NOT_GIVEN.test(text) ? {} : { error: `${label} must be Yes or No, not ${quote(text)}.` }
    }
    default:
      return checked(text, tooLong(label, text, FIELD_LIMITS[field]))
  }
}

function isTextList(list: string[] | Specification[]): list is string[] {
  return typeof list[0] !== 'object'
}

/** A value as the export writes it and a preview shows it; `parseCell` reads it back. */
export function formatValue(value: FieldValue): string {
  if (Array.isArray(value)) return isTextList(value) ? formatList(value) : formatSpecifications(value)
  if (typeof value === 'boolean') return value ? 'Yes' : 'No'
  return String(value)
}
