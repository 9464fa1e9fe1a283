import { enquiryForms, formOfPayload } from '~/features/enquiries/enquiry-schema'
import { OUTCOMES } from '~/features/enquiries/enquiry-texts'
import { acceptEnquiry } from '~/http/enquiry.server'
import { jsonEndpoint, readJsonObject } from '~/http/json.server'
import { parseInput } from '~/lib/parse-input'

const endpoint = jsonEndpoint({
  async POST({ request }) {
    const payload = await readJsonObject(request)
    const form = formOfPayload(payload)
    const { id } = await acceptEnquiry(request, parseInput(enquiryForms[form], payload), 'api')
    return Response.json({ id, message: OUTCOMES[form].sentText }, { status: 201 })
  },
})

export { endpoint as loader, endpoint as action }
