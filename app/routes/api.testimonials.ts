import { listTestimonials } from '~/features/testimonials/testimonials.server'
import { jsonEndpoint, jsonList } from '~/http/json.server'
import { readListQuery } from '~/http/query.server'

const endpoint = jsonEndpoint({
  GET: ({ request }) => jsonList(listTestimonials(readListQuery(request).range)),
})

export { endpoint as loader, endpoint as action }
