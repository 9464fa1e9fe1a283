import { createCategory, listStoredCategories } from '~/features/catalogue/manage-categories.server'
import { recordJson } from '~/lib/record-json'
import { categorySchema } from '~/features/catalogue/category-schema'
import { jsonCreated, jsonEndpoint, jsonList, readJson } from '~/http/json.server'
import { readListQuery } from '~/http/query.server'

const endpoint = jsonEndpoint({
  GET({ request }) {
    const { search, range } = readListQuery(request)
    return jsonList(listStoredCategories(search, range), recordJson)
  },
  POST: async ({ request }) =>
    jsonCreated(recordJson(await createCategory(await readJson(request, categorySchema)))),
})

export { endpoint as loader, endpoint as action }
