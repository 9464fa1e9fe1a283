import { foldForSearch } from '~/features/search/normalise'
import type { Product } from './product'

/** Each unit's size in grams or millilitres. */
const UNITS: [RegExp, number][] = [
  [/^(mg)$/, 0.001],
  [/^(g|gms?|grams?|ml)$/, 1],
  [/^(kgs?|l|lt|ltrs?|lit(re|er)s?)$/, 1000],
  [/^(mt|tons?|tonnes?)$/, 1_000_000],
]
export const QUANTITY = /(\d+(?:\.\d+)?) ?([a-z]+)/g

/** "Ceftriaxone 1 g" is a strength. */
const MIN_PACK_GRAMS = 10
const MEASURE_AT_END =
  /[([]? ?((?:\d+ ?[x×*] ?)?((?:\d{1,3}(?:,\d{3})+|\d+(?:\.\d+)?) ?([a-z]+))\.?(?: (?:bag|bottle|can|drum|jar|pack|pouch|sachet|tin|vial))?) ?[)\]]?$/i
/** A number that is joined to what comes before it, as in "B12", "1/2" and "10-20", is not a pack's. */
const ENDS_APART = /(?:\s|\D[-–,:]|\p{L}\.|%)$/u
const ENDS_IN_RATIO = /(?:[/+@]|\b(?:per|in|for|to|upto|each|every))$/i
const DOSED_BY_WEIGHT = /\b(?:bolus|boli|tab(?:let)?s?|cap(?:sule)?s?|inj(?:ection)?)\b/i

/** Reads "5kg" and "5000 g" as the same size. */
export function sizesIn(text: string | null): number[] {
  return [...foldForSearch(text ?? '').matchAll(QUANTITY)].flatMap(([, amount, unit = '']) => {
    const scale = UNITS.find(([names]) => names.test(unit))?.[1]
    return scale ? [Number(amount) * scale] : []
  })
}

type Named = Pick<Product, 'name' | 'packaging'> & { categorySlug: string }

const squeezed = (text: string): string => text.toLowerCase().replace(/[\s,]/g, '')

function isPack(measure: string, unit: string, { name, packaging, categorySlug }: Named): boolean {
  if (/^(doses?|nos|pcs|pieces)$/.test(unit)) return true
  // "DS" stands for doses, but also for double strength.
  if (unit === 'ds') return /vaccin/i.test(`${categorySlug} ${name}`) || squeezed(packaging ?? '') === measure
  const [size] = sizesIn(measure)
  if (size === undefined || unit === 'mg') return false
  if (unit.startsWith('g') && (size < MIN_PACK_GRAMS || DOSED_BY_WEIGHT.test(name))) return false
  // "Salinomycin 120 G" in a 25 kg bag is a grade.
  const stated = sizesIn(packaging)
  return stated.length === 0 || stated.includes(size)
}

/** Parts "Calcimax - 5ltr" into a name and a pack. Gives undefined if the ending could be a strength. */
export function splitPack(product: Named): { name: string; packaging: string } | undefined {
  const whole = product.name.replace(/\s+/g, ' ').trim()
  const found = MEASURE_AT_END.exec(whole)
  if (!found) return undefined
  const [ending, pack = '', measure = '', unit = ''] = found
  const before = whole.slice(0, found.index)
  const name = before.replace(/[ ,:–-]+$/, '')
  const isApart = !/^\d/.test(ending) || ENDS_APART.test(before)
  const isWhole = /^[([]/.test(ending) === /[)\]]$/.test(ending) && !/\([^)]*$/.test(name)
  if (!isApart || !isWhole || !/\p{L}/u.test(name) || ENDS_IN_RATIO.test(name)) return undefined
  if (!isPack(squeezed(measure), unit.toLowerCase(), product)) return undefined

  // Accounting programs often give only a unit, such as "Bottle", which would not tell the packs apart.
  const { packaging } = product
  if (!packaging) return { name, packaging: pack }
  const hasSize = sizesIn(packaging).length > 0 || squeezed(packaging).includes(squeezed(measure))
  return { name, packaging: hasSize ? packaging : `${pack} (${packaging})` }
}
