// A list is known by the random key in its visitor's cookie.
import { and, eq, gt, inArray, isNull, lt } from 'drizzle-orm'
import { findProduct } from '~/features/catalogue/products.server'
import { type EnquiryItem, freeItem, isSameItem, itemOf, MAX_ITEMS } from '~/features/enquiries/enquiry-item'
import type { EnquiryInput } from '~/features/enquiries/enquiry-schema'
import { sendAgain } from '~/features/enquiries/second-try.server'
import { recordEnquiry } from '~/features/enquiries/store-enquiry.server'
import { DAY_MS } from '~/lib/dates'
import { ConflictError, InvalidError, NotFoundError } from '~/lib/errors'
import { hashOf } from '~/lib/hash.server'
import { latestPossibleTime, trustedTimeAgo } from '~/lib/trusted-time.server'
import { db, write } from '~db/connection'
import { deleteInSteps, writeInTurns } from '~db/long-writes'
import { quoteListLines, quoteLists } from '~db/schema/quote-lists'

// The default privacy policy states this lifetime.
export const LIST_LIFETIME_MS = 30 * DAY_MS

/** `slug` is set while the line's product is public. `isGone` marks a product that no longer is. */
export type ListLine = EnquiryItem & { id: number; slug: string | null; isGone: boolean }
export type ListChanges = { quantities?: Map<number, string>; removedId?: number; added?: EnquiryItem[] }

const inList = (key: string) =>
  inArray(
    quoteListLines.listId,
    db()
      .select({ id: quoteLists.id })
      .from(quoteLists)
      .where(eq(quoteLists.keyHash, hashOf(key))),
  )
const isUnsentIn = (key: string) => and(inList(key), isNull(quoteListLines.enquiryId))

/** A public product is shown as it is now. One that has gone keeps the facts that it had when it was added. */
export function readLines(key: string): ListLine[] {
  const rows = db().select().from(quoteListLines).where(isUnsentIn(key)).orderBy(quoteListLines.id).all()
  return rows.map(({ id, listId, enquiryId, isFreeText, ...item }) => {
    const product = item.productId === null ? undefined : findProduct(String(item.productId))
    if (product) return { ...itemOf(product, item.quantity), id, slug: product.slug, isGone: false }
    return { ...item, id, slug: null, isGone: !isFreeText }
  })
}

export function publicItem(idOrSlug: string): EnquiryItem {
  const product = findProduct(idOrSlug)
  if (!product) throw new NotFoundError('This product is no longer listed. You can still ask for it by name.')
  return itemOf(product)
}

/** A product that was hidden after it was offered stays on the list in the buyer's words. */
export function chosenItem(productId: string | undefined, text: string, quantity: string): EnquiryItem {
  const product = productId ? findProduct(productId) : undefined
  return product ? itemOf(product, quantity) : freeItem(text || quantity, text && quantity)
}

function setQuantity(key: string, id: number, quantity: string | null): void {
  db()
    .update(quoteListLines)
    .set({ quantity })
    .where(and(eq(quoteListLines.id, id), isUnsentIn(key)))
    .run()
}

/** What the list already holds is not added again, so a second tap or a reload changes nothing. */
function addItems(key: string, listId: number, items: EnquiryItem[]): void {
  const lines: (EnquiryItem & { id: number })[] = readLines(key)
  for (const item of items) {
    const alike = lines.filter((line) => isSameItem(line, item))
    if (alike.some(({ quantity }) => item.quantity === null || quantity === item.quantity)) continue
    const unquantified = alike.find(({ quantity }) => quantity === null)
    if (unquantified) {
      unquantified.quantity = item.quantity
      setQuantity(key, unquantified.id, item.quantity)
    } else if (lines.length >= MAX_ITEMS) {
      throw new ConflictError(`A quote list holds ${MAX_ITEMS} lines. Send it or remove some, then add more.`)
    } else {
      const values = { ...item, listId, isFreeText: item.productId === null }
      lines.push(db().insert(quoteListLines).values(values).returning().get())
    }
  }
}

function applyChanges(key: string, { quantities, removedId, added = [] }: ListChanges): void {
  const updatedAt = new Date().toISOString()
  const list = db()
    .insert(quoteLists)
    .values({ keyHash: hashOf(key), updatedAt })
    .onConflictDoUpdate({ target: quoteLists.keyHash, set: { updatedAt } })
    .returning()
    .get()
  for (const [id, quantity] of quantities ?? []) setQuantity(key, id, quantity || null)
  if (removedId)
    db()
      .delete(quoteListLines)
      .where(and(eq(quoteListLines.id, removedId), isUnsentIn(key)))
      .run()
  addItems(key, list.id, added)
}

/** Changes only the lines named, so that two tabs do not undo each other. */
export function changeList(key: string, changes: ListChanges): Promise<void> {
  return write(() => applyChanges(key, changes))
}

/** Gives the enquiry that these lines were already sent in, and its lines as the form now has them. */
function findSent(key: string, shown: Map<number, string>): { id: number; items: EnquiryItem[] } | undefined {
  const rows = db().select().from(quoteListLines).where(inList(key)).all()
  const sentAs = rows.find(({ id }) => shown.has(id))?.enquiryId
  const sent = rows.filter(({ id, enquiryId }) => enquiryId === sentAs && shown.has(id))
  if (!sentAs || sent.length !== shown.size) return undefined
  const items = sent.map(({ id, listId, enquiryId, isFreeText, ...item }) => ({
    ...item,
    quantity: shown.get(id) || null,
  }))
  return { id: sentAs, items }
}

/**
 * Sends the list as one enquiry and gives its id. `shown` has the lines and quantities that the buyer saw, and a
 * list that differs from them is refused. Lines that are already sent give their enquiry again, and what
 * the same form has changed since then is added to it.
 */
export function sendList(
  key: string,
  sender: EnquiryInput,
  shown: Map<number, string>,
  added: EnquiryItem[],
  requestKey?: string,
): Promise<number> {
  return write(() => {
    const sent = findSent(key, shown)
    const repeated = sent && sendAgain(sent.id, sender, [...sent.items, ...added], requestKey)
    if (repeated) return repeated.id

    const current = readLines(key)
    if (current.length !== shown.size || current.some(({ id }) => !shown.has(id)))
      throw new ConflictError('Your list was changed in another tab. Please check it and send it again.')
    applyChanges(key, { quantities: shown, added })
    const items = readLines(key).map(({ id, slug, isGone, ...item }) => item)
    if (items.length === 0) throw new InvalidError('Your list is empty. Add a line first.')
    const { id } = recordEnquiry(sender, items, 'list', { key: requestKey })
    db().update(quoteListLines).set({ enquiryId: id }).where(isUnsentIn(key)).run()
    return id
  })
}

export async function purgeExpiredLists(): Promise<void> {
  await writeInTurns(deleteInSteps(quoteLists, lt(quoteLists.updatedAt, trustedTimeAgo(LIST_LIFETIME_MS))))
  const isMisdated = gt(quoteLists.updatedAt, latestPossibleTime())
  await write(() =>
    db().update(quoteLists).set({ updatedAt: new Date().toISOString() }).where(isMisdated).run(),
  )
}
