import { exportEnquiries } from '~/features/enquiries/export.server'
import { download, readFormat } from '~/http/download.server'
import { jsonEndpoint } from '~/http/json.server'
import { dayInIndia } from '~/lib/dates'

const endpoint = jsonEndpoint({
  async GET({ request }) {
    const format = readFormat(request)
    return download(await exportEnquiries(format), `enquiries-${dayInIndia(new Date())}.${format}`)
  },
})

export { endpoint as loader, endpoint as action }
