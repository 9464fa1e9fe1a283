import { runTask } from '~/features/product-import/worker/run-task.server'
import { jsonEndpoint } from '~/http/json.server'
import { downloadSpreadsheet } from '~/http/spreadsheet.server'
import { dayInIndia } from '~/lib/dates'

const endpoint = jsonEndpoint({
  GET: ({ request }) =>
    downloadSpreadsheet(request, `products-${dayInIndia(new Date())}`, (format) => runTask('export', format)),
})

export { endpoint as loader, endpoint as action }
