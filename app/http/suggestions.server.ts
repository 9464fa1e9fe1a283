import { suggestProducts } from '~/features/catalogue/listing.server'
import { listQuerySchema, queryOf } from './query.server'
import type { Rendered } from './render-anonymously.server'

const HEADERS = new Headers({ 'Content-Type': 'application/json' })

/**
 * What the route would answer, without Remix: its Request and Response would be most of the work, at every pause
 * in a visitor's typing. Undefined for a query that the route has to refuse.
 */
export function renderSuggestions(url: string): Rendered | undefined {
  const { data: query } = listQuerySchema.safeParse(queryOf({ url }))
  return query && { status: 200, headers: HEADERS, body: Buffer.from(JSON.stringify(suggestProducts(query))) }
}
