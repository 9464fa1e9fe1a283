import { productJson } from '~/features/catalogue/product-json'
import { getProduct } from '~/features/catalogue/products.server'
import { jsonEndpoint } from '~/http/json.server'

const endpoint = jsonEndpoint({
  GET: ({ params }) => Response.json(productJson(getProduct(params.id ?? ''))),
})

export { endpoint as loader, endpoint as action }
