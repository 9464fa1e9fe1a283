import { correctToSubstance } from '~/features/search/spelling'
import { isAside } from './file-name'
import { type IndexedProduct, type ProductIndex, unspaced } from './product-index'
import { isDistinctive, isSubstance, standsFor, type Term, termsOf } from './terms'

/** A sure match holds members of one family. Any other holds the products worth offering, best first. */
export type Found = { products: IndexedProduct[]; isSure: boolean }

/** `extra` is what the file says and the product does not, and `missing` is the reverse. */
type Comparison = { product: IndexedProduct; extra: Term[]; missing: Term[] }

const MIN_GUESSED_LENGTH = 4

function isIn(terms: Term[], written: Term): boolean {
  return terms.some((own) => standsFor(written, own))
}

export function isOneFamily(products: IndexedProduct[]): boolean {
  return new Set(products.map(({ family }) => family)).size === 1
}

/** Gives the terms of a file's name that the product's name, pack and make do not account for. */
export function extraTerms(terms: Term[], product: IndexedProduct): Term[] {
  const hasStrength = product.name.some(({ kind }) => kind === 'number')
  return terms.filter((term, at) => {
    if (isAside(term.word) || isIn(product.name, term)) return false
    if (at === 0 && /^\d+$/.test(term.word)) return false
    // A lone digit usually counts the photos, but it may be a strength where the product has one.
    if (/^\d$/.test(term.word))
      return hasStrength && terms[at - 1]?.kind !== 'number' && !isAside(terms[at - 1]?.word ?? '')
    return !isIn(product.packAndMake, term)
  })
}

/** Tells whether the file names a substance that the product does not hold. */
export function namesOtherSubstance(extra: Term[], product: IndexedProduct): boolean {
  return extra.some((term) => isSubstance(term) && !isIn(product.composition, term))
}

function compare(terms: Term[], product: IndexedProduct): Comparison {
  const missing = product.required.filter((own) => !terms.some((written) => standsFor(written, own)))
  return { product, extra: extraTerms(terms, product), missing }
}

function isWorthOffering(terms: Term[], { product, extra, missing }: Comparison): boolean {
  if (namesOtherSubstance(extra, product)) return false
  if (terms.some(({ kind }) => kind === 'drug')) return true
  // A drug is still that drug as another salt, but zinc oxide is not zinc sulphate.
  if ([extra, missing].every((side) => side.some(({ kind }) => kind === 'salt'))) return false
  const shared = terms.filter((term) => isDistinctive(term) && isIn(product.name, term))
  return (
    shared.some(isSubstance) ||
    !missing.some(isDistinctive) ||
    shared.length > extra.filter(isDistinctive).length
  )
}

/** Reads an unknown word as a misspelt substance, or as the start of the one word that begins so. */
function guessAt(index: ProductIndex, term: Term): Term[] | undefined {
  const { word, key, kind } = term
  const isKnown = (kind !== 'plain' && kind !== 'drug') || index.byTerm.has(key) || isAside(word)
  if (isKnown || word.length < MIN_GUESSED_LENGTH) return undefined
  const corrected = correctToSubstance(word)
  if (corrected) return corrected === word ? undefined : termsOf([corrected])
  const longer = [...index.vocabulary.values()].filter((own) => own.word.startsWith(word))
  return kind === 'plain' && longer.length === 1 ? longer : undefined
}

function rank(index: ProductIndex, terms: Term[]): Comparison[] {
  const keys = terms.filter((term) => isDistinctive(term) && !isAside(term.word)).map(({ key }) => key)
  return [...new Set(keys.flatMap((key) => index.byTerm.get(key) ?? []))]
    .map((product) => compare(terms, product))
    .filter((comparison) => isWorthOffering(terms, comparison))
    .sort((one, other) => one.extra.length - other.extra.length || one.missing.length - other.missing.length)
}

const productsOf = (comparisons: Comparison[]): IndexedProduct[] => comparisons.map(({ product }) => product)

export function matchName(index: ProductIndex, words: string[]): Found {
  const named =
    index.byWholeName.get(unspaced(words)) ??
    index.byWholeName.get(unspaced(words.filter((word) => !isAside(word))))
  if (named) return { products: named, isSure: isOneFamily(named) }

  const terms = termsOf(words)
  const ranked = rank(index, terms)
  const fitting = ranked.filter(({ extra }) => extra.length === 0)
  if (fitting.length === 0) {
    // A guess at a word is only ever offered, because it could be the wrong drug.
    const guessed = rank(
      index,
      terms.flatMap((term) => guessAt(index, term) ?? term),
    )
    return { products: productsOf(guessed.length > 0 ? guessed : ranked), isSure: false }
  }
  const whole = productsOf(fitting.filter(({ missing }) => missing.length === 0))
  if (isOneFamily(whole)) return { products: whole, isSure: true }
  // A brand's "Livo 1kg" is Livo Powder 1 kg, though Livo Forte Powder 1 kg fits too: the file would say "forte".
  const plain = productsOf(fitting.filter(({ missing }) => !missing.some(isDistinctive)))
  const isSure = isOneFamily(terms.some(isSubstance) ? productsOf(fitting) : plain) && plain.length > 0
  return { products: isSure ? plain : productsOf(fitting), isSure }
}
