import { enquiryJson } from '~/features/enquiries/enquiry'
import { setEnquiryStatus } from '~/features/enquiries/inbox.server'
import { jsonEndpoint } from '~/http/json.server'
import { idParameter } from '~/http/record-id.server'

const endpoint = jsonEndpoint({
  PATCH: async ({ params }) =>
    Response.json(enquiryJson(await setEnquiryStatus(idParameter(params), 'resolved'))),
})

export { endpoint as loader, endpoint as action }
