import { runTask } from '~/features/product-import/worker/run-task.server'
import { jsonEndpoint } from '~/http/json.server'
import { downloadSpreadsheet } from '~/http/spreadsheet.server'

const endpoint = jsonEndpoint({
  GET: ({ request }) =>
    downloadSpreadsheet(request, 'products-template', (format) => runTask('template', format)),
})

export { endpoint as loader, endpoint as action }
