import { postJson } from '~/features/blog/post'
import { getPost } from '~/features/blog/posts.server'
import { jsonEndpoint } from '~/http/json.server'

const endpoint = jsonEndpoint({
  GET: ({ params }) => Response.json(postJson(getPost(params.slug ?? ''))),
})

export { endpoint as loader, endpoint as action }
