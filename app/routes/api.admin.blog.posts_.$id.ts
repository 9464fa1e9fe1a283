import { deletePost, getStoredPost, updatePost } from '~/features/blog/manage-posts.server'
import { postJson } from '~/features/blog/post'
import { postChangesSchema } from '~/features/blog/blog-schema'
import { jsonDeleted, jsonEndpoint, readJson } from '~/http/json.server'
import { idParameter } from '~/http/record-id.server'

const endpoint = jsonEndpoint({
  GET: ({ params }) => Response.json(postJson(getStoredPost(idParameter(params)))),
  async PUT({ request, params }) {
    const changes = await readJson(request, postChangesSchema)
    return Response.json(postJson(await updatePost(idParameter(params), changes)))
  },
  async DELETE({ params }) {
    await deletePost(idParameter(params))
    return jsonDeleted('Blog post')
  },
})

export { endpoint as loader, endpoint as action }
