import { postJson } from '~/features/blog/post'
import { listPosts } from '~/features/blog/posts.server'
import { jsonEndpoint, jsonList } from '~/http/json.server'
import { readListQuery } from '~/http/query.server'

const endpoint = jsonEndpoint({
  GET({ request }) {
    const { range, ...filter } = readListQuery(request)
    return jsonList(listPosts(filter, range), postJson)
  },
})

export { endpoint as loader, endpoint as action }
