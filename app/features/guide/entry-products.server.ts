// A guide entry shows products only through the entry's stated needs.
import { isAntibiotic, isInAntibioticCategory } from '~/features/catalogue/antibiotics'
import { bannedSubstancesIn } from '~/features/catalogue/banned-substances'
import { findFamily } from '~/features/catalogue/families.server'
import type { Family } from '~/features/catalogue/family'
import { compositionBeside, type Product } from '~/features/catalogue/product'
import { readSearchIndex } from '~/features/catalogue/product-search.server'
import { productsById } from '~/features/catalogue/products-by-id.server'
import { idsForNeed } from '~/features/search/mentions'
import { foldForSearch, splitWords } from '~/features/search/normalise'
import type { SearchIndex } from '~/features/search/search-index'
import { type Need, NEEDS, withoutOtherSenses } from '~/features/search/words/needs'
import { type GuideEntry, isAboutIllness } from './guide'

const MAX_CANDIDATES = 48
const MIN_BULK_KG = 10
/** Entries on signs occur under many subjects, so only these subjects may show a prescription medicine. */
const PRESCRIPTION_SUBJECTS = ['parasites', 'vaccination', 'products']

function isBulk(product: Product): boolean {
  const { packaging, shortDescription, specifications } = product
  // A substance by itself, sold by its CAS number, is a raw material even in a small pack.
  if (!compositionBeside(product) && specifications.some(({ label }) => /^cas\b/i.test(label))) return true
  const pack = foldForSearch(packaging ?? '')
  const isBigPack =
    /drum|barrel|\btons?\b/.test(pack) || Number(/([\d.]+) ?kg/.exec(pack)?.[1]) >= MIN_BULK_KG
  return isBigPack || /\bbulk\b/i.test(shortDescription)
}

const spaced = (text: string): string => ` ${splitWords(foldForSearch(text)).join(' ')}`

/**
 * A need's words must be in what the product mainly is. A long description, a minor ingredient ("with vitamin C")
 * or a mixed category ("Vitamins & Supplements") may mention it only in passing.
 */
export function isMeantFor(need: Need, { name, composition, shortDescription, category }: Product): boolean {
  const main = [
    name.split(/ with /i)[0],
    composition?.split(/,| and | with /i)[0],
    shortDescription,
    /&| and /i.test(category.name) ? '' : category.name,
  ]
  const headline = withoutOtherSenses(spaced(main.join(' ')))
  return NEEDS[need].finds
    .split(',')
    .some((phrase) => new RegExp(`${spaced(phrase)}(e?s)?\\b`).test(headline))
}

const productsByNeed = new WeakMap<SearchIndex, Map<Need, Product[]>>()

function productsFor(need: Need): Product[] {
  const { index } = readSearchIndex()
  const known = productsByNeed.get(index) ?? new Map<Need, Product[]>()
  productsByNeed.set(index, known)
  const products =
    known.get(need) ??
    productsById(idsForNeed(index, need).slice(0, MAX_CANDIDATES)).filter(
      (product) =>
        isMeantFor(need, product) &&
        !isAntibiotic(product) &&
        (NEEDS[need].needsVet || !isInAntibioticCategory(product)) &&
        bannedSubstancesIn([product.name, product.composition]).length === 0,
    )
  known.set(need, products)
  return products
}

/** Ready-to-use packs come before bulk ones, and the needs take turns. An illness gets no prescription medicine. */
export function productsForEntry(entry: Pick<GuideEntry, 'subject' | 'needs'>, limit: number): Product[] {
  const isIllness = isAboutIllness(entry)
  const mayPrescribe = PRESCRIPTION_SUBJECTS.includes(entry.subject)
  const candidates = entry.needs
    .filter((need): need is Need => Object.hasOwn(NEEDS, need))
    .filter((need) => !(isIllness && NEEDS[need].needsVet))
    .flatMap((need) =>
      productsFor(need)
        .filter((product) => mayPrescribe || !product.isPrescriptionOnly)
        .toSorted((a, b) => Number(isBulk(a)) - Number(isBulk(b)))
        .map((product, place) => ({ product, place })),
    )
    .sort((a, b) => Number(isBulk(a.product)) - Number(isBulk(b.product)) || a.place - b.place)
  // One pack stands for its family, or a product's packs would take every place.
  const firsts = new Map<Family | undefined, Product>()
  for (const { product } of candidates) {
    const family = findFamily(product)
    if (!firsts.has(family)) firsts.set(family, product)
  }
  return [...firsts.values()].slice(0, limit)
}
