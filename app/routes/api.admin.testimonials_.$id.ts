import {
  deleteTestimonial,
  getStoredTestimonial,
  updateTestimonial,
} from '~/features/testimonials/manage-testimonials.server'
import { recordJson } from '~/lib/record-json'
import { testimonialChangesSchema } from '~/features/testimonials/testimonial-schema'
import { jsonDeleted, jsonEndpoint, readJson } from '~/http/json.server'
import { idParameter } from '~/http/record-id.server'

const endpoint = jsonEndpoint({
  GET: ({ params }) => Response.json(recordJson(getStoredTestimonial(idParameter(params)))),
  async PUT({ request, params }) {
    const changes = await readJson(request, testimonialChangesSchema)
    return Response.json(recordJson(await updateTestimonial(idParameter(params), changes)))
  },
  async DELETE({ params }) {
    await deleteTestimonial(idParameter(params))
    return jsonDeleted('Testimonial')
  },
})

export { endpoint as loader, endpoint as action }
