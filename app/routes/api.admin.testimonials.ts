import { createTestimonial, listStoredTestimonials } from '~/features/testimonials/manage-testimonials.server'
import { recordJson } from '~/lib/record-json'
import { testimonialSchema } from '~/features/testimonials/testimonial-schema'
import { jsonCreated, jsonEndpoint, jsonList, readJson } from '~/http/json.server'
import { readListQuery } from '~/http/query.server'

const endpoint = jsonEndpoint({
  GET({ request }) {
    const { search, range } = readListQuery(request)
    return jsonList(listStoredTestimonials(search, range), recordJson)
  },
  POST: async ({ request }) =>
    jsonCreated(recordJson(await createTestimonial(await readJson(request, testimonialSchema)))),
})

export { endpoint as loader, endpoint as action }
