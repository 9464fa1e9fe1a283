import { deleteProduct, getStoredProduct, updateProduct } from '~/features/catalogue/manage-products.server'
import { savedProductJson } from '~/features/catalogue/saved-product-json'
import { productChangesSchema } from '~/features/catalogue/product-schema'
import { jsonDeleted, jsonEndpoint, readJson } from '~/http/json.server'
import { idParameter } from '~/http/record-id.server'

const endpoint = jsonEndpoint({
  GET: ({ params }) => Response.json(savedProductJson(getStoredProduct(idParameter(params)))),
  async PUT({ request, params }) {
    const changes = await readJson(request, productChangesSchema)
    return Response.json(savedProductJson(await updateProduct(idParameter(params), changes)))
  },
  async DELETE({ params }) {
    await deleteProduct(idParameter(params))
    return jsonDeleted('Product')
  },
})

export { endpoint as loader, endpoint as action }
