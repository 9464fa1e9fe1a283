import { productJson } from '~/features/catalogue/product-json'
import { findProducts } from '~/features/catalogue/product-search.server'
import { jsonEndpoint, jsonList } from '~/http/json.server'
import { readListQuery } from '~/http/query.server'

const endpoint = jsonEndpoint({
  GET({ request }) {
    const { range, ...filter } = readListQuery(request)
    return jsonList(findProducts(filter, range), ({ isClose, ...product }) => ({
      ...productJson(product),
      ...(filter.search && { isCloseMatch: isClose }),
    }))
  },
})

export { endpoint as loader, endpoint as action }
