import { writeEnquiryExport } from '~/features/enquiries/export.server'
import { ExpectedError } from '~/lib/errors'
import { countOf } from '~/lib/plural'
import { openDataFolder } from '~/server/start-up'
import type { Command } from './command'

export const exportEnquiries: Command = {
  summary: 'Write every enquiry to a spreadsheet.',
  operands: ['FILE'],
  details: 'FILE ends in .csv or .xlsx, and is replaced if it exists.',

  async run({ operands: [file = ''] }) {
    const format = (['csv', 'xlsx'] as const).find((ending) => file.toLowerCase().endsWith(`.${ending}`))
    if (!format) throw new ExpectedError('The file name must end in .csv or .xlsx.')
    await openDataFolder()
    console.log(`Wrote ${countOf(await writeEnquiryExport(file, format), 'enquiry', 'enquiries')} to ${file}`)
  },
}
