import { eq } from 'drizzle-orm'
import { formatDateAndTime } from '~/lib/dates'
import { db } from '~db/connection'
import { enquiries } from '~db/schema/enquiries'
import type { StoredEnquiry } from './enquiry'
import { type EnquiryItem, isSameItem, itemText, MAX_ITEMS } from './enquiry-item'
import type { ItemInput } from './enquiry-schema'
import { findEnquiry } from './inbox.server'
import { insertItems, readItems } from './items.server'
import { queueAdditionAlerts } from './queue-alerts.server'
import { makeSearchable } from './search.server'
import { recordEvent } from './timeline.server'

// A spreadsheet cell holds 32,767 characters, and the export must not cut a message.
const MAX_GROWN_MESSAGE_LENGTH = 20_000

export type Addition = { items?: ItemInput[]; message?: string }

/** A product that is named again with another quantity is a new line, since it may mean "more" or "instead". */
function repeats(item: EnquiryItem, earlier: EnquiryItem): boolean {
  return isSameItem(item, earlier) && (item.quantity === null || item.quantity === earlier.quantity)
}

/**
 * Adds lines and text to a pending enquiry, and alerts staff. What the enquiry already holds is not added again.
 * Gives undefined if the enquiry is gone, dealt with or full, and the caller then stores a new one.
 * It runs within the caller's transaction.
 */
export function addToEnquiry(
  id: number,
  { items = [], message = '' }: Addition,
): (StoredEnquiry & { added: EnquiryItem[] }) | undefined {
  const enquiry = findEnquiry(id)
  if (enquiry?.status !== 'pending') return undefined
  const added: EnquiryItem[] = []
  for (const item of readItems(items)) {
    if (![...enquiry.items, ...added].some((earlier) => repeats(item, earlier))) added.push(item)
  }
  const text = `\n${enquiry.message}`.endsWith(`\n${message}`) ? '' : message
  const result = { id, reference: enquiry.reference, added }
  if (added.length === 0 && text === '') return result

  const now = new Date().toISOString()
  const addition = [
    `Added on ${formatDateAndTime(now)}:`,
    ...added.map((item) => `+ ${itemText(item)}`),
    text,
  ]
    .join('\n')
    .trim()
  const grown = `${enquiry.message}\n\n${addition}`.trim()
  if (enquiry.items.length + added.length > MAX_ITEMS || grown.length > MAX_GROWN_MESSAGE_LENGTH)
    return undefined

  const first = enquiry.productName === null ? added.find(({ productId }) => productId !== null) : undefined
  db()
    .update(enquiries)
    .set({
      message: grown,
      revision: enquiry.revision + 1,
      productId: first?.productId,
      productName: first?.name,
    })
    .where(eq(enquiries.id, id))
    .run()
  insertItems(id, added)
  makeSearchable(id, [text], added)
  recordEvent(id, null, { kind: 'addition' })
  queueAdditionAlerts(id, addition)
  return result
}
