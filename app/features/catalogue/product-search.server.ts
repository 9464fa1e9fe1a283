import { eq } from 'drizzle-orm'
import { searchProducts, type SearchResult } from '~/features/search/search'
import { indexDocuments, type SearchDocument } from '~/features/search/search-index'
import { readStaffWords } from '~/features/search/staff-words.server'
import type { LongList, Range } from '~/lib/paging'
import { db, prepared } from '~db/connection'
import { keptIndex, refresh } from '~db/indexes'
import { longList, rowsOf } from '~db/long-lists'
import { productCategories, products } from '~db/schema/catalogue'
import { readFamilies } from './families.server'
import { currentFiller } from './filler.server'
import type { Product } from './product'
import { isAmongIds, listProductIds, publicProductsAmong } from './products.server'
import { TRANSLATION_INDEXES, translationIndexFor, withTranslatedHits } from './translation-search.server'

export type ProductQuery = { search: string; category?: string }

const searchedAmong = prepared(() => {
  const { id, slug, name, code, composition, make, packaging } = products
  const { shortDescription, description, features, specifications } = products
  return db()
    .select({
      ...{ id, slug, name, code, composition, make, packaging },
      ...{ shortDescription, description, features, specifications },
      category: productCategories.name,
      categorySlug: productCategories.slug,
    })
    .from(products)
    .innerJoin(productCategories, eq(products.categoryId, productCategories.id))
    .where(isAmongIds)
    .prepare()
})

export const readSearchIndex = keptIndex(['catalogue'], function* () {
  // The results are folded into families, which are made here so that they get a turn of their own.
  readFamilies()
  yield
  const filler = currentFiller()
  const categorySlugs = new Map<number, string>()
  function* documents(): Generator<SearchDocument> {
    for (const row of rowsOf(listProductIds(), searchedAmong())) {
      categorySlugs.set(row.id, row.categorySlug)
      yield {
        ...row,
        // Filler may hold a name that the product no longer has.
        ...filler.without(row),
        details: [row.packaging, ...row.specifications.map(({ value }) => value)].filter(Boolean).join(' | '),
      }
    }
  }
  return { index: yield* indexDocuments(documents()), categorySlugs }
})

/** Await this before `readSearchIndex()`, so that the index is not built in one go. */
export function indexProducts(): Promise<void> {
  return refresh(readSearchIndex)
}

/** Await this before `searchCatalogue`, which reads translations too. An empty search needs no index. */
export function indexForSearch(search: string): Promise<void> {
  return search ? refresh(readSearchIndex, translationIndexFor(search)) : Promise.resolve()
}

export function indexForAnySearch(): Promise<void> {
  return refresh(readSearchIndex, ...TRANSLATION_INDEXES)
}

export function searchCatalogue({ search, category }: ProductQuery): SearchResult {
  const { index, categorySlugs } = readSearchIndex()
  const filter =
    category === undefined ? undefined : (id: number): boolean => categorySlugs.get(id) === category
  return withTranslatedHits(
    searchProducts(index, search, { wordList: readStaffWords(), filter }),
    search,
    filter,
  )
}

/** Finds products as they are stored, best match first, or in listing order when there is no search text. */
export function findProducts(
  query: ProductQuery,
  range: Range,
): LongList<Product> & { closeIds: Set<number> } {
  const { search, category } = query
  const hits = search ? searchCatalogue(query).hits : []
  const inCategory = category === undefined ? undefined : eq(productCategories.slug, category)
  const ids = search ? hits.map(({ id }) => id) : listProductIds(inCategory)
  const closeIds = new Set(hits.filter(({ isClose }) => isClose).map(({ id }) => id))
  return { ...longList(ids, range, publicProductsAmong()), closeIds }
}

export function countMatches(search: string): number {
  return searchCatalogue({ search }).hits.length
}
