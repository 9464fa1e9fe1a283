import { createProduct, listStoredProducts } from '~/features/catalogue/manage-products.server'
import { savedProductJson } from '~/features/catalogue/saved-product-json'
import { productSchema } from '~/features/catalogue/product-schema'
import { jsonCreated, jsonEndpoint, jsonList, readJson } from '~/http/json.server'
import { readListQuery } from '~/http/query.server'

const endpoint = jsonEndpoint({
  GET({ request }) {
    const { search, range } = readListQuery(request)
    return jsonList(listStoredProducts(search, range), savedProductJson)
  },
  POST: async ({ request }) =>
    jsonCreated(savedProductJson(await createProduct(await readJson(request, productSchema)))),
})

export { endpoint as loader, endpoint as action }
