import { listCategories } from '~/features/catalogue/categories.server'
import { jsonEndpoint, jsonList } from '~/http/json.server'
import { readListQuery } from '~/http/query.server'
import { sliceOf } from '~/lib/paging'

const endpoint = jsonEndpoint({
  GET: ({ request }) => jsonList(sliceOf(listCategories(), readListQuery(request).range)),
})

export { endpoint as loader, endpoint as action }
