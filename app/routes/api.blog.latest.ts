import { postJson } from '~/features/blog/post'
import { LATEST_POSTS, listLatestPosts } from '~/features/blog/posts.server'
import { jsonEndpoint } from '~/http/json.server'

const endpoint = jsonEndpoint({
  GET: () => Response.json(listLatestPosts(LATEST_POSTS).map(postJson)),
})

export { endpoint as loader, endpoint as action }
