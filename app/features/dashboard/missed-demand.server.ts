import { countMatches } from '~/features/catalogue/product-search.server'
import { listMissedSearches } from '~/features/search/missed-searches.server'
import type { MissedSearch } from '~db/schema/search'

const SHOWN = 10

/** The commonest searches that found nothing, less those that a new product or search word has answered since. */
export function listMissedDemand(): MissedSearch[] {
  const unanswered: MissedSearch[] = []
  for (const search of listMissedSearches()) {
    if (countMatches(search.text) === 0) unanswered.push(search)
    if (unanswered.length === SHOWN) break
  }
  return unanswered
}
