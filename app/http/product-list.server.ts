import type { TypedResponse } from '@remix-run/node'
import { countIfMissed, type Listing } from '~/features/catalogue/listing.server'
import { PRIVATE } from './cache-policy'
import { listScreen } from './screen.server'

/** A search that found nothing is never cached, or it would be counted only once. */
export function productListScreen<Data extends { listing: Listing }>(data: Data): TypedResponse<Data> {
  const { listing } = data
  countIfMissed(listing)
  return listScreen(data, listing, listing.search && listing.total === 0 ? PRIVATE : undefined)
}
