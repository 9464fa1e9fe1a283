import { z } from 'zod/v4'
import { runTask } from '~/features/product-import/worker/run-task.server'
import { jsonEndpoint } from '~/http/json.server'
import { readUploadedSpreadsheet } from '~/http/uploaded-spreadsheet.server'
import { parseInput } from '~/lib/parse-input'

// A bare ?dryRun counts as one, and a mistyped value is refused: neither may write.
const querySchema = z.object({
  dryRun: z
    .stringbool({ truthy: ['1', 'true', ''], falsy: ['0', 'false'], error: 'dryRun must be 1 or 0' })
    .default(false),
})

const NOTHING_DONE = { created: 0, updated: 0, unchanged: 0, skipped: [] }

const endpoint = jsonEndpoint({
  async POST({ request }) {
    const { dryRun } = parseInput(querySchema, Object.fromEntries(new URL(request.url).searchParams))
    const outcome = await runTask('import', {
      file: await readUploadedSpreadsheet(request),
      isDryRun: dryRun,
    })
    if (outcome.status === 'refused') {
      const { row = 1, message } = outcome.refusal
      return Response.json({ message, ...NOTHING_DONE, errors: [{ row, message }] }, { status: 400 })
    }
    const [error] = outcome.summary.errors
    if (!error) return Response.json(outcome.summary)
    const message = `Nothing was imported. Row ${error.row}: ${error.message}`
    return Response.json({ message, ...outcome.summary }, { status: 400 })
  },
})

export { endpoint as loader, endpoint as action }
