import { productJson } from '~/features/catalogue/product-json'
import { listProducts } from '~/features/catalogue/products.server'
import { jsonEndpoint, jsonList } from '~/http/json.server'
import { readListQuery } from '~/http/query.server'

const endpoint = jsonEndpoint({
  GET({ request }) {
    const { range, ...filter } = readListQuery(request)
    return jsonList(listProducts(filter, range), productJson)
  },
})

export { endpoint as loader, endpoint as action }
