import { productJson } from '~/features/catalogue/product-json'
import { getProduct, listRelatedProducts } from '~/features/catalogue/products.server'
import { jsonEndpoint } from '~/http/json.server'
import { requiredParameter } from '~/http/query.server'

const endpoint = jsonEndpoint({
  GET: ({ request }) =>
    Response.json(listRelatedProducts(getProduct(requiredParameter(request, 'id'))).map(productJson)),
})

export { endpoint as loader, endpoint as action }
