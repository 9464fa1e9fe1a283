import { runTask } from '~/features/product-import/worker/run-task.server'
import { download, readFormat } from '~/http/download.server'
import { jsonEndpoint } from '~/http/json.server'
import { dayInIndia } from '~/lib/dates'

const endpoint = jsonEndpoint({
  async GET({ request }) {
    const format = readFormat(request)
    const bytes = await runTask('export', format)
    return download(bytes, `products-${dayInIndia(new Date())}.${format}`)
  },
})

export { endpoint as loader, endpoint as action }
