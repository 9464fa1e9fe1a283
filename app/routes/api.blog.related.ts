import { postJson } from '~/features/blog/post'
import { RELATED_POSTS } from '~/features/blog/post-page.server'
import { getPost, listRelatedPosts } from '~/features/blog/posts.server'
import { jsonEndpoint } from '~/http/json.server'
import { requiredParameter } from '~/http/query.server'

const endpoint = jsonEndpoint({
  GET: ({ request }) =>
    Response.json(listRelatedPosts(getPost(requiredParameter(request, 'slug')), RELATED_POSTS).map(postJson)),
})

export { endpoint as loader, endpoint as action }
