import { writeFile } from 'node:fs/promises'
import { extname } from 'node:path'
import { runTask } from '~/features/product-import/worker/run-task.server'
import { ExpectedError } from '~/lib/errors'
import { openDataFolder } from '~/server/start-up'
import type { Command } from './command'
import { fileFailure } from './file-failure'

export const exportCommand: Command = {
  summary: 'Export every product to a .csv or .xlsx file.',
  operands: ['FILE'],
  details: "The file's ending chooses the format. A file of that name is replaced.",

  async run({ operands: [path = ''] }) {
    const format = extname(path).slice(1).toLowerCase()
    if (format !== 'csv' && format !== 'xlsx')
      throw new ExpectedError('The file name must end in .csv or .xlsx.')
    await openDataFolder()
    const { bytes } = await runTask('export', format)
    await writeFile(path, bytes).catch(fileFailure(`Cannot write ${path}`))
    console.log(`Exported the products to ${path}.`)
  },
}
