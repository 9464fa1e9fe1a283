// Products of one name in one category are a family, and so are those whose names differ only in a pack at the end.
// They differ in pack or make, and public lists give them one row.
import { foldForSearch, splitWords } from '~/features/search/normalise'
import { foldCase } from '~/lib/fold-case'
import { QUANTITY, sizesIn, splitPack } from './pack-size'
import { makeOf, type Product } from './product'

type Grouped = Pick<Product, 'id' | 'name' | 'composition' | 'make' | 'packaging'> & { categorySlug: string }

/**
 * `name` is without its pack, which `packaging` holds. `make` is spelt as its first product spells it, so that "INDIA"
 * and "India" are one make.
 */
export type Member = { id: number; name: string; make: string; packaging: string | null; family: Family }
/** Members are in listing order, and the first stands for the family. */
export type Family = { position: number; categorySlug: string; members: Member[] }

const NUMERIC_ORDER = new Intl.Collator('en', { numeric: true })

export function familyKey(categorySlug: string, name: string): string {
  return `${categorySlug} ${foldCase(name)}`
}

const compositionKey = ({ composition }: Grouped): string => foldCase(composition ?? '').replaceAll(' ', '')

/** A name that ends in a pack joins others only if their compositions are the same too. */
export function keyOf(product: Grouped, packed: { name: string } | undefined): string {
  const key = familyKey(product.categorySlug, (packed ?? product).name)
  return packed ? `${key}\n${compositionKey(product)}` : key
}

/** Takes products in listing order, and gives their families by key in that order. */
export function groupIntoFamilies(products: Grouped[]): Map<string, Family> {
  const families = new Map<string, Family>()
  const makes = new Map<string, string>()
  const read = products.map((product) => ({ product, packed: splitPack(product) }))
  const plainCompositions = new Map<string, Set<string>>()
  for (const { product } of read.filter(({ packed }) => !packed)) {
    const key = familyKey(product.categorySlug, product.name)
    plainCompositions.set(key, (plainCompositions.get(key) ?? new Set<string>()).add(compositionKey(product)))
  }
  for (const { product, packed } of read) {
    const { id, categorySlug } = product
    const { name, packaging } = packed ?? product
    const plainKey = familyKey(categorySlug, name)
    // "Toxibind 25 kg" joins a plain "Toxibind" of its composition.
    const plain = plainCompositions.get(plainKey)
    const isPlain = !packed || (plain?.size === 1 && plain.has(compositionKey(product)))
    const key = isPlain ? plainKey : keyOf(product, packed)
    const family = families.get(key) ?? { position: families.size, categorySlug, members: [] }
    families.set(key, family)
    const makeKey = foldCase(makeOf(product))
    const make = makes.get(makeKey) ?? makeOf(product)
    makes.set(makeKey, make)
    family.members.push({ id, name, make, packaging, family })
  }
  return families
}

/** Orders by the pack's size, with packs of no stated size last. */
export function smallestPackFirst<Packed extends Pick<Member, 'packaging'>>(members: Packed[]): Packed[] {
  return members
    .map((member) => ({ member, size: sizesIn(member.packaging)[0] ?? Number.MAX_VALUE }))
    .sort(
      (a, b) => a.size - b.size || NUMERIC_ORDER.compare(a.member.packaging ?? '', b.member.packaging ?? ''),
    )
    .map(({ member }) => member)
}

export function inAlphabeticalOrder(texts: Iterable<string>): string[] {
  return [...new Set(texts)].sort(NUMERIC_ORDER.compare)
}

/** Groups members by make in alphabetical order, each make with its smallest pack first. */
export function byMake<Packed extends Pick<Member, 'make' | 'packaging'>>(
  members: Packed[],
): { make: string; members: Packed[] }[] {
  return inAlphabeticalOrder(members.map(({ make }) => make)).map((make) => ({
    make,
    members: smallestPackFirst(members.filter((member) => member.make === make)),
  }))
}

/** Keeps the members whose pack and make a search names best, which is all of them when it names neither. */
export function bestFitting(members: Member[], search: string): Member[] {
  if (members.length < 2 || search === '') return members
  const sizes = sizesIn(search)
  const wordsOf = (text: string): string[] => splitWords(foldForSearch(text).replace(QUANTITY, ' '))
  const said = new Set(wordsOf(search))
  const scores = members.map(
    ({ packaging, make }) =>
      2 * Number(sizesIn(packaging).some((size) => sizes.includes(size))) +
      wordsOf(`${packaging ?? ''}, ${make}`).filter((word) => said.has(word)).length,
  )
  const best = Math.max(...scores)
  return members.filter((_, at) => scores[at] === best)
}

export function inNameOrder<Named extends { name: string }>(items: Named[]): Named[] {
  return items.toSorted((a, b) => NUMERIC_ORDER.compare(a.name, b.name))
}
