import { createBlogCategory, listStoredBlogCategories } from '~/features/blog/manage-categories.server'
import { recordJson } from '~/lib/record-json'
import { blogCategorySchema } from '~/features/blog/blog-schema'
import { jsonCreated, jsonEndpoint, jsonList, readJson } from '~/http/json.server'
import { readListQuery } from '~/http/query.server'

const endpoint = jsonEndpoint({
  GET({ request }) {
    const { search, range } = readListQuery(request)
    return jsonList(listStoredBlogCategories(search, range), recordJson)
  },
  POST: async ({ request }) =>
    jsonCreated(recordJson(await createBlogCategory(await readJson(request, blogCategorySchema)))),
})

export { endpoint as loader, endpoint as action }
