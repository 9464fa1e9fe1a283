import {
  deleteCategory,
  getStoredCategory,
  updateCategory,
} from '~/features/catalogue/manage-categories.server'
import { recordJson } from '~/lib/record-json'
import { categoryChangesSchema } from '~/features/catalogue/category-schema'
import { jsonDeleted, jsonEndpoint, readJson } from '~/http/json.server'
import { idParameter } from '~/http/record-id.server'

const endpoint = jsonEndpoint({
  GET: ({ params }) => Response.json(recordJson(getStoredCategory(idParameter(params)))),
  async PUT({ request, params }) {
    const changes = await readJson(request, categoryChangesSchema)
    return Response.json(recordJson(await updateCategory(idParameter(params), changes)))
  },
  async DELETE({ params }) {
    await deleteCategory(idParameter(params))
    return jsonDeleted('Category')
  },
})

export { endpoint as loader, endpoint as action }
