import { and, eq, gt, inArray, lte, ne, type SQL } from 'drizzle-orm'
import { nameRecord, type RecordKind } from '~/features/activity/record-names.server'
import { checkRestorable } from '~/features/guide/manage-entries.server'
import { DAY_MS } from '~/lib/dates'
import { throwNotFound } from '~/lib/errors'
import { type Range, type Slice, sliceOf } from '~/lib/paging'
import { TRASH_DAYS, trashExpiry } from '~/lib/trash-expiry.server'
import { latestPossibleTime } from '~/lib/trusted-time.server'
import type { Work } from '~/lib/work'
import { containsText } from '~db/conditions'
import { db, write } from '~db/connection'
import { deleteInSteps, updateInSteps, writeInTurns } from '~db/long-writes'
import { posts } from '~db/schema/blog'
import { products } from '~db/schema/catalogue'
import { enquiries, enquiryItems } from '~db/schema/enquiries'
import { guideEntries } from '~db/schema/guide'
import { quoteListLines } from '~db/schema/quote-lists'
import { testimonials } from '~db/schema/testimonials'

/** A record gets this as its time of deletion once its erasing has begun, which puts it past any expiry. */
const BEING_ERASED = '0000-01-01T00:00:00.000Z'

const TRASH_TABLES = {
  product: { table: products, name: products.name, noun: 'Product' },
  post: { table: posts, name: posts.title, noun: 'Blog post' },
  guide: { table: guideEntries, name: guideEntries.title, noun: 'Guide entry' },
  testimonial: { table: testimonials, name: testimonials.name, noun: 'Testimonial' },
}

type TrashTable = (typeof TRASH_TABLES)[keyof typeof TRASH_TABLES]['table']

const LOG_KINDS = new Map<string, RecordKind>([
  ['product', 'product'],
  ['post', 'blog post'],
  ['guide', 'guide entry'],
  ['testimonial', 'testimonial'],
])

/** `id` joins the kind and the record's own id: `product-12`. */
export type TrashItem = { id: string; noun: string; name: string; deletedAt: string; daysLeft: number }

function readTrash(search: string, onlyId?: number): TrashItem[] {
  const oldest = trashExpiry()
  return Object.entries(TRASH_TABLES).flatMap(([kind, { table, name, noun }]) =>
    db()
      .select({ id: table.id, name, deletedAt: table.deletedAt })
      .from(table)
      .where(
        and(
          gt(table.deletedAt, oldest),
          containsText([name], search),
          onlyId === undefined ? undefined : eq(table.id, onlyId),
        ),
      )
      .all()
      .map((row) => {
        const deletedAt = row.deletedAt ?? ''
        const daysLeft = Math.min(
          TRASH_DAYS,
          Math.ceil((Date.parse(deletedAt) - Date.parse(oldest)) / DAY_MS),
        )
        return { id: `${kind}-${row.id}`, noun, name: row.name, deletedAt, daysLeft }
      }),
  )
}

export function listTrash(search: string, range: Range): Slice<TrashItem> {
  return sliceOf(
    readTrash(search).sort((a, b) => Number(a.deletedAt < b.deletedAt) - Number(a.deletedAt > b.deletedAt)),
    range,
  )
}

export function findTrashItem(id: string): TrashItem | undefined {
  return readTrash('', Number(id.split('-')[1]) || 0).find((item) => item.id === id)
}

function locate(itemId: string): { table: TrashTable; id: number } {
  const [kind, id] = (findTrashItem(itemId) ?? throwNotFound('Deleted item')).id.split('-')
  return { table: TRASH_TABLES[kind as keyof typeof TRASH_TABLES].table, id: Number(id) }
}

/** Names an item for the activity log. */
export function nameTrashItem(itemId: string): string {
  const [kind = '', id] = itemId.split('-')
  const recordKind = LOG_KINDS.get(kind)
  return recordKind ? nameRecord(recordKind, Number(id)) : 'an item'
}

export function restoreFromTrash(itemId: string): Promise<void> {
  return write(() => {
    const { table, id } = locate(itemId)
    if (table === guideEntries) checkRestorable(id)
    db().update(table).set({ deletedAt: null }).where(eq(table.id, id)).run()
  })
}

/** Records leave the Trash first, so that none is restored with half of its links. A purge finishes what a crash cut short. */
function* erase(table: TrashTable, isChosen: SQL): Work<void> {
  yield* updateInSteps(table, { deletedAt: BEING_ERASED }, and(isChosen, ne(table.deletedAt, BEING_ERASED)))
  const isDoomed = eq(table.deletedAt, BEING_ERASED)
  // The foreign keys would clear these links too, but all at once, and a product may be in thousands of enquiries.
  const doomed = db().select({ id: table.id }).from(table).where(isDoomed)
  for (const linked of table === products ? [enquiryItems, enquiries, quoteListLines] : [])
    yield* updateInSteps(linked, { productId: null }, inArray(linked.productId, doomed))
  yield* deleteInSteps(table, isDoomed)
}

function* eraseItem(itemId: string): Work<void> {
  const { table, id } = locate(itemId)
  yield* erase(table, eq(table.id, id))
}

export function eraseFromTrash(itemId: string): Promise<void> {
  return writeInTurns(eraseItem(itemId))
}

export async function purgeExpiredTrash(): Promise<void> {
  for (const { table } of Object.values(TRASH_TABLES)) {
    await writeInTurns(erase(table, lte(table.deletedAt, trashExpiry())))
    const isMisdated = gt(table.deletedAt, latestPossibleTime())
    await write(() => db().update(table).set({ deletedAt: new Date().toISOString() }).where(isMisdated).run())
  }
}
