import type { ReadStream } from 'node:fs'
import { mkdtemp, open, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import pLimit from 'p-limit'
import { timeInIndia } from '~/lib/dates'
import { LANGUAGE_NAMES } from '~/lib/language'
import { runOwnCommand } from '~/lib/own-command.server'
import { EVERYTHING } from '~/lib/paging'
import { withQuery } from '~/lib/paths'
import type { Cell } from '~/lib/spreadsheet/sheet'
import type { SpreadsheetFormat } from '~/lib/spreadsheet/write-spreadsheet'
import { type Enquiry, SOURCES, subjectLabel } from './enquiry'
import { type EnquiryFilter, withSpamUnlessNarrowed } from './enquiry-filter'
import { numberedItems } from './enquiry-item'
import { streamEnquiries } from './inbox.server'
import { STAGES } from './stages'

const timeCell = (time: string | null): Cell => time && timeInIndia(new Date(time))

const COLUMNS: { heading: string; width: number; cell: (enquiry: Enquiry) => Cell }[] = [
  { heading: 'No.', width: 7, cell: ({ id }) => id },
  { heading: 'Date (India)', width: 17, cell: ({ createdAt }) => timeCell(createdAt) },
  { heading: 'Status', width: 10, cell: ({ status }) => status },
  { heading: 'Name', width: 24, cell: ({ name }) => name },
  { heading: 'Company', width: 24, cell: ({ company }) => company },
  { heading: 'Email', width: 28, cell: ({ email }) => email },
  { heading: 'Phone', width: 17, cell: ({ phone }) => phone },
  { heading: 'Subject', width: 32, cell: ({ subject }) => subjectLabel(subject) },
  { heading: 'Product', width: 24, cell: ({ productName }) => productName },
  { heading: 'Message', width: 60, cell: ({ message }) => message },
  { heading: 'Came from', width: 16, cell: ({ source }) => SOURCES[source] },
  { heading: 'Notes', width: 40, cell: ({ notes }) => notes },
  { heading: 'Reference', width: 11, cell: ({ reference }) => reference },
  { heading: 'Town', width: 18, cell: ({ town }) => town },
  { heading: 'Language', width: 10, cell: ({ language }) => LANGUAGE_NAMES[language] },
  { heading: 'Items', width: 60, cell: ({ items }) => numberedItems(items) },
  { heading: 'Stage', width: 11, cell: ({ stage }) => STAGES[stage] },
  { heading: 'Assigned to', width: 20, cell: ({ assigneeName }) => assigneeName },
  { heading: 'Follow up on', width: 13, cell: ({ followUpOn }) => followUpOn },
  { heading: 'Amount (₹)', width: 13, cell: ({ amount }) => amount },
  { heading: 'Why lost', width: 24, cell: ({ lostReason }) => lostReason },
  { heading: 'First contact (India)', width: 19, cell: ({ firstContactAt }) => timeCell(firstContactAt) },
  { heading: 'Closed (India)', width: 17, cell: ({ closedAt }) => timeCell(closedAt) },
]

/** Writes the enquiries that match the filter to the file and returns their number. */
export async function writeEnquiryExport(
  file: string,
  format: SpreadsheetFormat,
  filter: EnquiryFilter,
): Promise<number> {
  const { spreadsheetChunks } = await import('~/lib/spreadsheet/write-spreadsheet')
  const { items, total } = await streamEnquiries(withSpamUnlessNarrowed(filter), EVERYTHING)
  function* rows(): Generator<Cell[]> {
    for (const enquiry of items) yield COLUMNS.map(({ cell }) => cell(enquiry))
  }
  const chunks = spreadsheetChunks({ name: 'Enquiries', columns: COLUMNS, rows: rows() }, format)
  await writeFile(file, chunks, { mode: 0o600 })
  return total
}

/** Each export is a process of its own, and several at once would not fit in memory. */
const oneAtATime = pLimit(1)

/** The file is deleted once it is open, so that it lasts only as long as its download. */
export async function exportEnquiries(format: SpreadsheetFormat, filter: EnquiryFilter): Promise<ReadStream> {
  const folder = await mkdtemp(join(tmpdir(), 'roost-export-'))
  const file = join(folder, `enquiries.${format}`)
  try {
    const flag = `--filter=${withQuery('', filter)}`
    await oneAtATime(() =>
      runOwnCommand(['export-enquiries', file, flag], () => writeEnquiryExport(file, format, filter)),
    )
    return (await open(file)).createReadStream()
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}
