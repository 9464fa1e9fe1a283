import { eq, inArray } from 'drizzle-orm'
import { searchProducts } from '~/features/search/search'
import { buildSearchIndex } from '~/features/search/search-index'
import { readStaffWords } from '~/features/search/staff-words.server'
import { EVERYTHING, type Range, type Slice, sliceOf } from '~/lib/paging'
import { db } from '~db/connection'
import { untilChanged } from '~db/freshness'
import { productCategories, products } from '~db/schema/catalogue'
import type { Product } from './product'
import { isPublic, LISTING_ORDER, listProducts, selectProducts } from './products.server'

/** `isClose` marks a product that does not hold the words as they were typed. */
export type FoundProduct = Product & { isClose: boolean }
export type ProductMatches = Slice<FoundProduct> & { correction: string | null }

export const readSearchIndex = untilChanged(['catalogue'], () => {
  const { id, name, code, composition, make, shortDescription, description } = products
  const documents = db()
    .select({
      id,
      name,
      code,
      composition,
      make,
      shortDescription,
      description,
      category: productCategories.name,
      categorySlug: productCategories.slug,
    })
    .from(products)
    .innerJoin(productCategories, eq(products.categoryId, productCategories.id))
    .where(isPublic)
    .orderBy(...LISTING_ORDER)
    .all()
  return {
    index: buildSearchIndex(documents),
    categorySlugs: new Map(documents.map((document) => [document.id, document.categorySlug])),
  }
})

/** In the order of `ids`. */
export function productsById(ids: number[]): Product[] {
  const found = new Map(
    selectProducts(inArray(products.id, ids), [], EVERYTHING).map((product) => [product.id, product]),
  )
  return ids.flatMap((id) => found.get(id) ?? [])
}

/** Best match first; with no search text, the listing order. */
export function findProducts(
  { search, category }: { search: string; category?: string },
  range: Range,
): ProductMatches {
  if (search === '') {
    const { items, total } = listProducts(category, range)
    return { items: items.map((product) => ({ ...product, isClose: false })), total, correction: null }
  }

  const { index, categorySlugs } = readSearchIndex()
  const filter =
    category === undefined ? undefined : (id: number): boolean => categorySlugs.get(id) === category
  const { hits, correction } = searchProducts(index, search, { wordList: readStaffWords(), filter })
  const { items, total } = sliceOf(hits, range)
  const closeIds = new Set(items.filter(({ isClose }) => isClose).map(({ id }) => id))
  const found = productsById(items.map(({ id }) => id))
  return {
    items: found.map((product) => ({ ...product, isClose: closeIds.has(product.id) })),
    total,
    correction,
  }
}

export function countMatches(search: string): number {
  return searchProducts(readSearchIndex().index, search, { wordList: readStaffWords() }).hits.length
}
