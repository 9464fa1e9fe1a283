import { writeFile } from 'node:fs/promises'
import { runTask } from '~/features/product-import/worker/run-task.server'
import { openDataFolder } from '~/server/start-up'
import type { Command } from './command'
import { fileFailure } from './file-failure'
import { formatByEnding } from './file-format'

export const exportCommand: Command = {
  summary: 'Export every product to a .csv or .xlsx file.',
  operands: ['FILE'],
  details: "The file's ending chooses the format. A file of that name is replaced.",

  async run({ operands: [path = ''] }) {
    const format = formatByEnding(path)
    await openDataFolder()
    const bytes = await runTask('export', format)
    await writeFile(path, bytes).catch(fileFailure(`Cannot write ${path}`))
    console.log(`Exported the products to ${path}.`)
  },
}
