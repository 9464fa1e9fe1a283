import { countMissedSearch } from '~/features/search/missed-searches.server'
import { type Page, readPage } from '~/lib/paging'
import type { ProductSummary } from './product'
import { countMatches, findSummaries, type Matches, type ProductQuery } from './product-search.server'
import type { Suggestion } from './use-suggestions'

const PRODUCTS_PER_PAGE = 24
const SUGGESTIONS = 5
const NO_MATCHES: Matches<ProductSummary> = { items: [], total: 0, correction: null }

export type Listing = Page<ProductSummary & { isClose: boolean }> & {
  search: string
  searchError: string | null
  correction: string | null
}

export function readListing(
  query: Pick<Listing, 'search' | 'searchError' | 'page'>,
  category?: string,
): Listing {
  const { search, searchError } = query
  const page = readPage(query.page, PRODUCTS_PER_PAGE, (range) =>
    searchError ? NO_MATCHES : findSummaries({ category, search }, range),
  )
  return { ...page, search, searchError }
}

/** Counts a submitted search that no product of any category answers. */
export function countIfMissed({ search, searchError, total }: Listing): void {
  if (search !== '' && !searchError && total === 0 && countMatches(search) === 0) countMissedSearch(search)
}

export function suggestProducts(query: ProductQuery): Suggestion[] {
  if (query.search === '') return []
  return findSummaries(query, { offset: 0, limit: SUGGESTIONS }).items.map(
    ({ slug, name, category, packaging, isClose }) => ({
      slug,
      name,
      detail: [category.name, packaging].filter(Boolean).join(' · '),
      isClose,
    }),
  )
}
