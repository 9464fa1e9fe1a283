import {
  deleteBlogCategory,
  getStoredBlogCategory,
  updateBlogCategory,
} from '~/features/blog/manage-categories.server'
import { recordJson } from '~/lib/record-json'
import { blogCategoryChangesSchema } from '~/features/blog/blog-schema'
import { jsonDeleted, jsonEndpoint, readJson } from '~/http/json.server'
import { idParameter } from '~/http/record-id.server'

const endpoint = jsonEndpoint({
  GET: ({ params }) => Response.json(recordJson(getStoredBlogCategory(idParameter(params)))),
  async PUT({ request, params }) {
    const changes = await readJson(request, blogCategoryChangesSchema)
    return Response.json(recordJson(await updateBlogCategory(idParameter(params), changes)))
  },
  async DELETE({ params }) {
    await deleteBlogCategory(idParameter(params))
    return jsonDeleted('Category')
  },
})

export { endpoint as loader, endpoint as action }
