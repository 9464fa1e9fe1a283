import { createPost, listStoredPosts } from '~/features/blog/manage-posts.server'
import { postJson } from '~/features/blog/post'
import { postSchema } from '~/features/blog/blog-schema'
import { jsonCreated, jsonEndpoint, jsonList, readJson } from '~/http/json.server'
import { readListQuery } from '~/http/query.server'

const endpoint = jsonEndpoint({
  GET({ request }) {
    const { search, range } = readListQuery(request)
    return jsonList(listStoredPosts(search, range), postJson)
  },
  POST: async ({ request }) => jsonCreated(postJson(await createPost(await readJson(request, postSchema)))),
})

export { endpoint as loader, endpoint as action }
