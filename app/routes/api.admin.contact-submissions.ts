import { z } from 'zod/v4'
import { enquiryJson } from '~/features/enquiries/enquiry'
import { enquiryStatusSchema } from '~/features/enquiries/enquiry-schema'
import { listEnquiries } from '~/features/enquiries/inbox.server'
import { jsonEndpoint, jsonList } from '~/http/json.server'
import { queryOf, readListQuery } from '~/http/query.server'
import { parseInput } from '~/lib/parse-input'

const endpoint = jsonEndpoint({
  GET({ request }) {
    const { search, range } = readListQuery(request)
    const { status } = parseInput(z.object({ status: enquiryStatusSchema.optional() }), queryOf(request))
    return jsonList(listEnquiries(status ?? 'all', search, range), enquiryJson)
  },
})

export { endpoint as loader, endpoint as action }
