import { randomUUID } from 'node:crypto'
import { eq, gt, max, sql } from 'drizzle-orm'
import { freeItem } from '~/features/enquiries/enquiry-item'
import { recordEnquiry } from '~/features/enquiries/store-enquiry.server'
import { db, perConnection, rehearse } from '~db/connection'
import { productCategories } from '~db/schema/catalogue'
import { enquiries } from '~db/schema/enquiries'

const MAX_ROWS_READ = 1_000
// The last few pages of a rehearsal never reach the disk, so padding makes it need more room than an enquiry.
const PADDING = ' '.repeat(48 * 1024)

const ENQUIRY = { phone: '90000 00000', message: 'Health check' }
const ITEM = freeItem('Health check')

const readUpTo = perConnection(() => ({ id: 0 }))

/** Each call reads the next part of the table, and stays at a part that cannot be read. */
function readSomeEnquiries(): void {
  const part = db()
    .select({ id: enquiries.id, createdAt: enquiries.createdAt })
    .from(enquiries)
    .where(gt(enquiries.id, readUpTo().id))
    .orderBy(enquiries.id)
    .limit(MAX_ROWS_READ)
    .as('part')
  const read = db()
    .select({
      count: sql<number>`count(${part.createdAt})`,
      lastId: max(part.id),
    })
    .from(part)
    .get()
  readUpTo().id = read?.count === MAX_ROWS_READ ? (read.lastId ?? 0) : 0
}

/** Reads enquiries, then stores one in the usual way and takes it back. It throws what a visitor's would. */
export function tryEnquiry(): void {
  rehearse(() => {
    // No page with a form can be shown without the categories.
    db().select().from(productCategories).limit(1).all()
    readSomeEnquiries()
    // A new name keeps it from being taken for a repeat.
    const { id } = recordEnquiry({ ...ENQUIRY, name: randomUUID() }, [ITEM], 'api')
    db().update(enquiries).set({ message: PADDING }).where(eq(enquiries.id, id)).run()
  })
}
