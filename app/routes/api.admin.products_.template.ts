import { runTask } from '~/features/product-import/worker/run-task.server'
import { download, readFormat } from '~/http/download.server'
import { jsonEndpoint } from '~/http/json.server'

const endpoint = jsonEndpoint({
  async GET({ request }) {
    const format = readFormat(request)
    const bytes = await runTask('template', format)
    return download(bytes, `products-template.${format}`)
  },
})

export { endpoint as loader, endpoint as action }
