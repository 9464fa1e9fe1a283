// A buyer who saw no answer may change the form before sending it again. That is still one enquiry.
import { and, between, desc, eq, gt, sql } from 'drizzle-orm'
import { hashOf } from '~/lib/hash.server'
import { phoneKeys } from '~/lib/phone-key.server'
import { db, prepared } from '~db/connection'
import { enquiries, enquiryItems, enquiryPhones, type EnquirySource } from '~db/schema/enquiries'
import { addToEnquiry } from './add-to-enquiry.server'
import { type Enquiry, type StoredEnquiry, subjectLabel } from './enquiry'
import { type EnquiryItem, isSameItem } from './enquiry-item'
import type { EnquiryInput } from './enquiry-schema'
import { findEnquiry } from './inbox.server'

const DETAILS = {
  name: 'Name',
  phone: 'Phone',
  email: 'Email',
  company: 'Company',
  town: 'Town',
  subject: 'Subject',
} as const
type Detail = keyof typeof DETAILS
const DETAIL_NAMES = Object.keys(DETAILS) as Detail[]

const CACHED_FORMS: EnquirySource[] = ['home', 'contact', 'quote']
// These limits keep the search for a first try cheap during a flood of enquiries.
const MAX_ENQUIRIES_SINCE = 200
const MAX_CANDIDATES = 3

export type SecondTry = Pick<Enquiry, Detail | 'message' | 'status' | 'items'>

const given = sql.placeholder

const sentWithKey = prepared(() =>
  db()
    .select({ id: enquiries.id })
    .from(enquiries)
    .where(and(eq(enquiries.requestKey, given('hash')), eq(enquiries.source, given('source'))))
    .orderBy(desc(enquiries.id))
    .limit(MAX_CANDIDATES)
    .prepare(),
)

const lately = prepared(() =>
  db()
    .select({ id: enquiries.id })
    .from(enquiries)
    .where(
      and(
        gt(enquiries.id, sql`(select max(id) from ${enquiries}) - ${MAX_ENQUIRIES_SINCE}`),
        eq(enquiries.name, given('name')),
        eq(enquiries.source, given('source')),
        between(enquiries.createdAt, given('since'), given('until')),
      ),
    )
    .orderBy(desc(enquiries.id))
    .limit(MAX_CANDIDATES)
    .prepare(),
)

const firstMessage = ({ message }: Enquiry): string => message.replace(/(^|\n\n)Added on .*/s, '')

/** Without a key, a second try is one that says all that the first said, and so has the same phone or address. */
function onlyAddsTo(first: Enquiry, second: SecondTry): boolean {
  return (
    DETAIL_NAMES.every((name) => !first[name] || first[name] === second[name]) &&
    second.message.startsWith(firstMessage(first)) &&
    first.items.every((line) =>
      second.items.some((item) => isSameItem(line, item) && [null, item.quantity].includes(line.quantity)),
    )
  )
}

/** A form's key is random, but the phone may have been handed on. Two API callers may choose the same key. */
function isSameSender(first: Enquiry, second: SecondTry): boolean {
  const known = (['name', 'phone', 'email'] as const).filter((name) => first[name])
  const agrees = (name: Detail): boolean => first[name] === second[name]
  return first.source === 'api' ? known.every(agrees) : known.some(agrees)
}

/** Finds the enquiry that this one repeats. A form on a cached page has no key without JavaScript. */
export function findFirstTry(
  second: SecondTry,
  { source, key, since, until }: { source: EnquirySource; key?: string; since: string; until: string },
): Enquiry | undefined {
  const firstOf = (rows: { id: number }[], matches: typeof onlyAddsTo): Enquiry | undefined =>
    rows
      .flatMap(({ id }) => findEnquiry(id) ?? [])
      .find((first) => (first.status === 'spam') === (second.status === 'spam') && matches(first, second))
  const keyed = key ? firstOf(sentWithKey().all({ hash: hashOf(key), source }), isSameSender) : undefined
  if (keyed || !CACHED_FORMS.includes(source)) return keyed
  return firstOf(lately().all({ name: second.name, source, since, until }), onlyAddsTo)
}

/** Pairs each line that differs from the first try's with the line that it replaces, if any. */
function changedLines(
  first: EnquiryItem[],
  second: EnquiryItem[],
): { item: EnquiryItem; was?: EnquiryItem }[] {
  const unmatched = [...first]
  const take = (matches: (line: EnquiryItem) => boolean): EnquiryItem | undefined => {
    const index = unmatched.findIndex(matches)
    return index < 0 ? undefined : unmatched.splice(index, 1)[0]
  }
  return second
    .filter(
      (item) => !take((line) => isSameItem(line, item) && [null, line.quantity].includes(item.quantity)),
    )
    .map((item) => ({ item, was: take((line) => isSameItem(line, item)) }))
}

function describe(label: string, value: string | null, was: string | null): string {
  return `${label}: ${value}${was ? ` (was ${was})` : ''}`
}

/**
 * Puts what is new into the first try's enquiry and tells staff, within the caller's transaction. It gives undefined
 * if there is something new and the enquiry has been dealt with, and the caller then stores another.
 */
export function amendEnquiry(first: Enquiry, second: SecondTry): StoredEnquiry | undefined {
  const { id, reference } = first
  const changed = DETAIL_NAMES.filter((name) => second[name] && second[name] !== first[name])
  const lines = changedLines(first.items, second.items)
  const isMessageKnown =
    second.message === firstMessage(first) || `${first.message}\n`.includes(`\n${second.message}\n`)
  const shown = (name: Detail, value: string | null): string | null =>
    name === 'subject' && value ? subjectLabel(value) : value
  const message = [
    ...changed.map((name) => describe(DETAILS[name], shown(name, second[name]), shown(name, first[name]))),
    ...lines.flatMap(({ item, was }) => (was ? describe(item.name, item.quantity, was.quantity) : [])),
    ...(isMessageKnown || !second.message ? [] : [second.message]),
  ].join('\n')
  const items = lines
    .filter(({ was }) => !was)
    .map(({ item }) => ({ product: item.productId, text: item.name, quantity: item.quantity }))
  if (message === '' && items.length === 0) return { id, reference }
  if (!addToEnquiry(id, { items, message })) return undefined

  for (const { item, was } of lines) {
    if (!was) continue
    const { enquiryId, name, quantity } = enquiryItems
    const isThatLine = and(eq(enquiryId, id), eq(name, was.name), sql`${quantity} is ${was.quantity}`)
    db().update(enquiryItems).set({ quantity: item.quantity }).where(isThatLine).run()
  }
  if (changed.length === 0) return { id, reference }
  // The first try's numbers are kept too, because its message still names them and must be erasable by them.
  const phones = changed.includes('phone') ? phoneKeys(second.phone ?? '') : []
  for (const phoneKey of phones)
    db().insert(enquiryPhones).values({ enquiryId: id, phoneKey }).onConflictDoNothing().run()
  db()
    .update(enquiries)
    .set({ ...Object.fromEntries(changed.map((name) => [name, second[name]])), phoneKey: phones[0] })
    .where(eq(enquiries.id, id))
    .run()
  return { id, reference }
}

/**
 * Takes a quote list whose lines were already sent as enquiry `id`. Only the form that sent them may change them,
 * since another tab's lines may be stale. It gives undefined for what cannot join the enquiry.
 */
export function sendAgain(
  id: number,
  { name, phone = null, email, company = null, town = null, message }: EnquiryInput,
  items: EnquiryItem[],
  key: string | undefined,
): StoredEnquiry | undefined {
  const first = findEnquiry(id)
  if (!first) return undefined
  const second = { ...first, name, phone, email: email ?? '', company, town, message: message ?? '', items }
  const isSameForm = key && sentWithKey().get({ hash: hashOf(key), source: first.source })?.id === id
  const mayJoin = isSameSender(first, second) && (isSameForm || changedLines(first.items, items).length === 0)
  return mayJoin ? amendEnquiry(first, second) : undefined
}
