import { and, between, eq, sql } from 'drizzle-orm'
import { MINUTE_MS } from '~/lib/dates'
import { hashOf } from '~/lib/hash.server'
import { phoneKeys } from '~/lib/phone-key.server'
import { db, prepared, write } from '~db/connection'
import { enquiries, enquiryPhones, type EnquirySource } from '~db/schema/enquiries'
import { type StoredEnquiry, subjectLabel } from './enquiry'
import type { EnquiryItem } from './enquiry-item'
import type { EnquiryInput } from './enquiry-schema'
import { quoteSubject } from './enquiry-texts'
import { insertItems, itemsAskedFor } from './items.server'
import { queueEnquiryAlerts } from './queue-alerts.server'
import { newReference } from './reference.server'
import { makeSearchable } from './search.server'
import { amendEnquiry, findFirstTry } from './second-try.server'
import { type Actor, recordEvent } from './timeline.server'

// This window is long enough for a retry on a patchy connection, and short enough that a reminder next day
// arrives.
const REPEAT_WINDOW_MS = 30 * MINUTE_MS

const given = sql.placeholder

const sentBetween = prepared(() =>
  db()
    .select({ id: enquiries.id, reference: enquiries.reference })
    .from(enquiries)
    .where(
      and(
        eq(enquiries.fingerprint, given('fingerprint')),
        between(enquiries.createdAt, given('since'), given('until')),
      ),
    )
    .prepare(),
)

const insertEnquiry = prepared(() =>
  db()
    .insert(enquiries)
    .values({
      reference: given('reference'),
      name: given('name'),
      email: given('email'),
      phone: given('phone'),
      phoneKey: given('phoneKey'),
      company: given('company'),
      town: given('town'),
      language: given('language'),
      subject: given('subject'),
      message: given('message'),
      productId: given('productId'),
      productName: given('productName'),
      status: given('status'),
      source: given('source'),
      fingerprint: given('fingerprint'),
      requestKey: given('requestKey'),
      createdAt: given('createdAt'),
    })
    .returning({ id: enquiries.id })
    .prepare(),
)

const insertPhone = prepared(() =>
  db()
    .insert(enquiryPhones)
    .values({ enquiryId: given('id'), phoneKey: given('phoneKey') })
    .prepare(),
)

function defaultSubject(items: EnquiryItem[], source: EnquirySource): string {
  if (items.length === 0 && source !== 'quote') return 'Website Message'
  return quoteSubject(items.length === 1 ? items[0]?.name : undefined)
}

/** Works like `storeEnquiry`, within the caller's transaction and with items that are already read. */
export function recordEnquiry(
  input: EnquiryInput,
  items: EnquiryItem[],
  source: EnquirySource,
  { enteredBy, key }: { enteredBy?: Actor; key?: string } = {},
): StoredEnquiry {
  const product = items.find(({ productId }) => productId !== null)
  const phones = input.phone ? phoneKeys(input.phone) : []
  const enquiry = {
    name: input.name,
    email: input.email ?? '',
    phone: input.phone || null,
    phoneKey: phones[0] ?? null,
    company: input.company || null,
    town: input.town || null,
    language: input.language ?? 'en',
    subject: input.subject || defaultSubject(items, source),
    message: input.message ?? '',
    productId: product?.productId ?? null,
    productName: product?.name ?? null,
    status: input.website ? ('spam' as const) : ('pending' as const),
  }
  const fingerprint = hashOf(JSON.stringify([enquiry, items]))
  const since = new Date(Date.now() - REPEAT_WINDOW_MS).toISOString()
  // An enquiry that was stored while the clock was ahead must not pass for a recent one.
  const until = new Date(Date.now() + REPEAT_WINDOW_MS).toISOString()
  const earlier = sentBetween().get({ fingerprint, since, until })
  if (earlier) return earlier
  const secondTry = { ...enquiry, items }
  const firstTry = findFirstTry(secondTry, { source, key, since, until })
  const amended = firstTry && amendEnquiry(firstTry, secondTry)
  if (amended) return amended

  const createdAt = new Date().toISOString()
  const reference = newReference()
  const requestKey = key ? hashOf(key) : null
  const { id } = insertEnquiry().get({ ...enquiry, reference, source, fingerprint, requestKey, createdAt })
  insertItems(id, items)
  for (const phoneKey of phones) insertPhone().run({ id, phoneKey })
  const { name, email, phone, company, town, subject, message } = enquiry
  makeSearchable(
    id,
    [reference, name, email, phone, company, town, subject, subjectLabel(subject), message],
    items,
  )
  if (enteredBy) recordEvent(id, enteredBy, { kind: 'entered' })
  if (enquiry.status === 'pending') queueEnquiryAlerts(id, enteredBy?.id)
  return { id, reference }
}

/**
 * Stores an enquiry and queues its alert. A repeat soon after, from a double click or a reload, is not stored
 * again. `key` is the request's idempotency key.
 */
export function storeEnquiry(
  input: EnquiryInput,
  source: EnquirySource,
  key?: string,
): Promise<StoredEnquiry> {
  return write(() => recordEnquiry(input, itemsAskedFor(input), source, { key }))
}
