import { type Page, readPage } from '~/lib/paging'
import { type ProductSummary, summaryOf } from './product'
import { listProducts } from './products.server'
import type { Suggestion } from './use-suggestions'

const PRODUCTS_PER_PAGE = 24
const SUGGESTIONS = 5

export type Listing = Page<ProductSummary> & { search: string; searchError: string | null }

export function readListing(
  query: Pick<Listing, 'search' | 'searchError' | 'page'>,
  category?: string,
): Listing {
  const { search, searchError } = query
  const page = readPage(query.page, PRODUCTS_PER_PAGE, (range) =>
    searchError ? { items: [], total: 0 } : listProducts({ category, search }, range),
  )
  return { ...page, items: page.items.map(summaryOf), search, searchError }
}

export function suggestProducts({ search, category }: { search: string; category?: string }): Suggestion[] {
  if (search === '') return []
  return listProducts({ search, category }, { offset: 0, limit: SUGGESTIONS }).items.map((product) => ({
    slug: product.slug,
    name: product.name,
    detail: [product.category.name, product.packaging].filter(Boolean).join(' · '),
  }))
}
