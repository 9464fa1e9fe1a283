import { writeEnquiryExport } from '~/features/enquiries/export.server'
import { countOf } from '~/lib/plural'
import { openDataFolder } from '~/server/start-up'
import type { Command } from './command'
import { fileFailure } from './file-failure'
import { formatByEnding } from './file-format'

export const exportEnquiries: Command = {
  summary: 'Write every enquiry to a spreadsheet.',
  operands: ['FILE'],
  details: 'FILE ends in .csv or .xlsx, and is replaced if it exists.',

  async run({ operands: [file = ''] }) {
    const format = formatByEnding(file)
    await openDataFolder()
    const count = await writeEnquiryExport(file, format).catch(fileFailure(`Cannot write ${file}`))
    console.log(`Wrote ${countOf(count, 'enquiry', 'enquiries')} to ${file}`)
  },
}
