// A heading may say part of what its cells mean: "Packing (kg)" over 25, or "Dosage" over "Broilers" and "Layers".
import { SUBLABEL } from '~/features/product-import/drafts/list-cells'
import { isFilled, type TableRow } from '~/features/product-import/reading/table'
import { headingKey, meaningsOf } from './headings'
import type { ColumnField } from './layout'

const MEASURED_FIELDS: ColumnField[] = ['packaging', 'dosage', 'composition']
const UNIT = /^(?:in )?((?:[mµk]?gm?s?|mcg|grams?|ml|l|ltrs?|lit(?:re|er)s?|iu|ppm|doses|%)\.?)(?= |\/|$)/i
const BASIS = /^(per |each |\/)/i
/** These are the words of a row of units, besides those that `UNIT` knows. */
const OTHER_UNIT =
  /^(?:in |per )?(?:rs|inr|₹|usd|\$|nos?|pcs|qty|units?|packs?|bags?|mt|days?|months?|years?|yrs|text|number|y\/n|yes\/no|-+)(?![\p{L}\d])/iu
const BRACKETED = /^[([](.*)[)\]]$/
const ONLY_FIGURES = /^\d[\d\s.,/–-]*$/

function qualifierOf(heading: string): string {
  return /[([（［]([^()[\]（）［］]+)[)\]）］]/.exec(heading)?.[1]?.trim() ?? ''
}

/** Whether this is one of several dosage columns, each for its own birds. */
export function namesBirds(heading: string): boolean {
  return SUBLABEL.test(qualifierOf(heading))
}

/** Adds to a cell's text the unit, the basis or the birds that only its heading gives. */
export function withQualifier(text: string, field: ColumnField, heading: string): string {
  const qualifier = MEASURED_FIELDS.includes(field) && qualifierOf(heading)
  if (!qualifier) return text
  const [written = '', unit] = UNIT.exec(qualifier) ?? []
  const rest = qualifier.slice(written.length)
  const qualify = (line: string): string => {
    if (field === 'dosage' && namesBirds(heading)) return `${qualifier}: ${line}`
    if (!/\d/.test(line)) return line
    if (unit && ONLY_FIGURES.test(line)) return `${line} ${unit}${rest}`
    const hasBasis = /\b(per|each)\b|\p{L} ?\//iu.test(line)
    // "ml / gm" over packs offers two units, where "mg / ml" over a composition gives a basis.
    const isOtherUnit = field === 'packaging' && UNIT.test(rest.replace(/^ ?\/ ?/, ''))
    return BASIS.test(rest.trim()) && !hasBasis && !isOtherUnit ? `${line} (${rest.trim()})` : line
  }
  return text.replace(/.+/g, qualify)
}

function isUnit(cell: string): boolean {
  return BRACKETED.test(cell) || UNIT.test(cell) || OTHER_UNIT.test(cell)
}

/** Gives the headings of a header that takes two rows, or nothing if the row below it is no part of it. */
export function joinHeaderRows(headings: string[], below: TableRow | undefined): string[] | undefined {
  const nameAt = headings.findIndex((heading) => meaningsOf(heading)[0]?.field === 'name')
  if (!below || nameAt < 0) return undefined
  // A heading that is merged downwards fills both rows.
  const lower = below.cells.map((cell, at) =>
    headingKey(cell) === headingKey(headings[at] ?? '') ? '' : cell,
  )
  const parts = lower.filter(isFilled).map((cell) => cell.trim())
  // A product may be named "L Lysine", so under the name only a remark in brackets is part of the header.
  const name = lower[nameAt]?.trim()
  const isUnitsRow = parts.every(isUnit) && (!name || (BRACKETED.test(name) && parts.length > 1))
  if ((name && !isUnitsRow) || parts.length === 0) return undefined

  let [upper, spansColumns] = ['', false]
  const joined = Array.from({ length: Math.max(headings.length, lower.length) }, (_, at) => {
    const [own = '', part = ''] = [headings[at], lower[at]]
    if (isFilled(own) || !isFilled(part)) upper = own
    if (!isFilled(part) || meaningsOf(upper).length === 0) return own
    spansColumns ||= !isFilled(own)
    return `${upper.trim()} (${part.trim().replace(BRACKETED, '$1')})`
  })
  const holdsWords = lower.every((cell) => !/^\s*\d/.test(cell))
  return isUnitsRow || isFilled(below.cells[nameAt]) || (spansColumns && holdsWords) ? joined : undefined
}
