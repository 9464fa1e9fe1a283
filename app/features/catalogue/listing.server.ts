// Public lists of products, with one row for each family.
import { countMissedSearch } from '~/features/search/missed-searches.server'
import { foldCase } from '~/lib/fold-case'
import type { Language } from '~/lib/language'
import { type Page, readPage, sliceOf } from '~/lib/paging'
import { findFamily, firstOfEachFamily, readFamilies } from './families.server'
import { bestFitting, inAlphabeticalOrder, type Member, smallestPackFirst } from './family'
import { rowsIn } from './in-language.server'
import type { FamilySummary, ListedProduct, Product } from './product'
import { countMatches, type ProductQuery, searchCatalogue } from './product-search.server'
import { summariesById } from './products-by-id.server'
import { listFeaturedIds, RELATED_PRODUCTS } from './products.server'
import type { Suggestion } from './use-suggestions'

const PRODUCTS_PER_PAGE = 24
const SUGGESTIONS = 5
const FEATURED_ON_HOME = 4

type Row = ListedProduct & { isClose: boolean }
type ListingQuery = { search: string; searchError: string | null; make: string; page: number }
export type Listing = Page<Row> &
  ListingQuery & {
    correction: string | null
    didYouMean: string[]
    /** The list can be narrowed to any of these makes. */
    makes: string[]
  }

/** `members` are best first, and those from `closeFrom` onwards are close matches. */
type Found = Pick<Listing, 'correction' | 'didYouMean'> & { members: Member[]; closeFrom: number }
const NOTHING: Found = { members: [], closeFrom: Infinity, correction: null, didYouMean: [] }

function findMembers({ search, category }: ProductQuery): Found {
  const { members } = readFamilies()
  if (search === '') {
    const all = [...members.values()]
    return {
      ...NOTHING,
      members: category ? all.filter(({ family }) => family.categorySlug === category) : all,
    }
  }
  const { hits, correction, didYouMean } = searchCatalogue({ search, category })
  const found = hits.map(({ id }) => members.get(id)).filter((member) => member !== undefined)
  return { members: found, closeFrom: hits.filter(({ isClose }) => !isClose).length, correction, didYouMean }
}

function summarise(shown: Member[], size: number): FamilySummary {
  const packs = smallestPackFirst(shown).flatMap(({ packaging }) => packaging ?? [])
  const makes = inAlphabeticalOrder(shown.map(({ make }) => make))
  return { size, shown: shown.length, packs: [...new Set(packs)], makes }
}

/** Each row shows the members that the query fits best, so a code or a pack leads to its own product. */
function rowsOf(firsts: Member[], { members, closeFrom }: Found, search = '', make = ''): Row[] {
  const ranks = new Map(firsts.map(({ family }) => [family, [] as number[]]))
  members.forEach((member, rank) => {
    if (!make || member.make === make) ranks.get(member.family)?.push(rank)
  })
  const rows = new Map<number, Pick<Row, 'family' | 'isClose'>>()
  for (const [{ members: all }, own] of ranks) {
    const isClose = own.every((rank) => rank >= closeFrom)
    const matched = own.filter((rank) => isClose || rank < closeFrom).flatMap((rank) => members[rank] ?? [])
    const shown = bestFitting(matched, search)
    if (shown[0])
      rows.set(shown[0].id, { isClose, ...(all.length > 1 && { family: summarise(shown, all.length) }) })
  }
  return summariesById([...rows.keys()]).map((product) => ({
    ...product,
    isClose: false,
    ...rows.get(product.id),
  }))
}

/** A row for several products drops the pack from its name. A row for one keeps it, for its quote buttons. */
function underFamilyName(row: Row): Row {
  const member = row.family && row.family.shown > 1 && readFamilies().members.get(row.id)
  return member ? { ...row, name: member.name } : row
}

export function readListing(query: ListingQuery, category?: string): Listing {
  const { search, searchError } = query
  const found = searchError ? NOTHING : findMembers({ search, category })
  const makes = inAlphabeticalOrder(found.members.map((member) => member.make))
  const make = query.make && (makes.find((known) => foldCase(known) === foldCase(query.make)) ?? query.make)
  const firsts = firstOfEachFamily(
    make ? found.members.filter((member) => member.make === make) : found.members,
  )
  const page = readPage(query.page, PRODUCTS_PER_PAGE, (range) => sliceOf(firsts, range))
  const { correction, didYouMean } = found
  const items = rowsOf(page.items, found, search, make).map(underFamilyName)
  return { ...page, items, search, searchError, make, makes, correction, didYouMean }
}

/** Counts a submitted search that no product of any category answers. */
export function countIfMissed({ search, searchError, total }: Listing): void {
  if (search !== '' && !searchError && total === 0 && countMatches(search) === 0) countMissedSearch(search)
}

export function suggestProducts(query: ProductQuery, language: Language = 'en'): Suggestion[] {
  if (query.search === '') return []
  const found = findMembers(query)
  const rows = rowsOf(firstOfEachFamily(found.members).slice(0, SUGGESTIONS), found, query.search)
  return rowsIn(language, rows).map(({ slug, name, localName, category, packaging, family, isClose }) => ({
    slug,
    name,
    detail: [localName ?? category.name, family ? family.packs.join(', ') : packaging]
      .filter(Boolean)
      .join(' · '),
    isClose,
  }))
}

function wholeFamilyRows(members: Member[], limit: number): ListedProduct[] {
  const firsts = firstOfEachFamily(members).slice(0, limit)
  return rowsOf(firsts, { ...NOTHING, members: firsts.flatMap(({ family }) => family.members) }).map(
    underFamilyName,
  )
}

export function listFeatured(): ListedProduct[] {
  const { members } = readFamilies()
  return wholeFamilyRows(
    listFeaturedIds().flatMap((id) => members.get(id) ?? []),
    FEATURED_ON_HOME,
  )
}

/** Lists the latest other families of the same category, then the latest of any other. */
export function listRelatedFamilies(product: Product): ListedProduct[] {
  const own = findFamily(product)
  const { newestFirst } = readFamilies()
  const alike = newestFirst.filter(
    ({ family }) => family !== own && family.categorySlug === product.category.slug,
  )
  const rows = wholeFamilyRows(alike, RELATED_PRODUCTS)
  if (rows.length === RELATED_PRODUCTS) return rows
  const others = newestFirst.filter(({ family }) => family.categorySlug !== product.category.slug)
  return [...rows, ...wholeFamilyRows(others, RELATED_PRODUCTS - rows.length)]
}
