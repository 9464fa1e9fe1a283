import { suggestProducts } from '~/features/catalogue/listing.server'
import { jsonEndpoint } from '~/http/json.server'
import { readListQuery } from '~/http/query.server'

const endpoint = jsonEndpoint({
  GET: ({ request }) => Response.json(suggestProducts(readListQuery(request))),
})

export { endpoint as loader, endpoint as action }
