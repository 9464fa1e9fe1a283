import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { deletePost, getStoredPost } from '~/features/blog/manage-posts.server'
import { deleteProduct, getStoredProduct } from '~/features/catalogue/manage-products.server'
import { storeEnquiry } from '~/features/enquiries/store-enquiry.server'
import { importFile } from '~/features/product-import/import-file.server'
import { deleteTestimonial, getStoredTestimonial } from '~/features/testimonials/manage-testimonials.server'
import { DAY_MS } from '~/lib/dates'
import { NotFoundError } from '~/lib/errors'
import { EVERYTHING } from '~/lib/paging'
import { db } from '~db/connection'
import { withTestDatabase } from '../../../scripts/testing/test-database'
import { eraseFromTrash, listTrash, purgeExpiredTrash, restoreFromTrash } from './trash.server'

withTestDatabase({ SAMPLE_CONTENT: '1' })
beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'] }))
afterEach(() => vi.useRealTimers())

const KINDS = [
  { kind: 'product', get: getStoredProduct, remove: deleteProduct },
  { kind: 'post', get: getStoredPost, remove: deletePost },
  { kind: 'testimonial', get: getStoredTestimonial, remove: deleteTestimonial },
]

function storedIds(kind: string) {
  return db().$client.prepare(`select id from ${kind}s where id <= 3 order by id`).pluck().all()
}

test.each(KINDS)('a $kind comes back whole until 30 days have passed', async ({ kind, get, remove }) => {
  const before = get(1)
  await Promise.all([remove(1), remove(2)])
  expect(() => get(1)).toThrow(NotFoundError)

  vi.setSystemTime(Date.now() + 30 * DAY_MS - 1)
  await purgeExpiredTrash()
  expect(listTrash('', EVERYTHING).items).toMatchObject([{ daysLeft: 1 }, { daysLeft: 1 }])
  await restoreFromTrash(`${kind}-1`)
  expect(get(1)).toEqual(before)

  vi.setSystemTime(Date.now() + 1)
  expect(listTrash('', EVERYTHING).total).toBe(0)
  await expect(restoreFromTrash(`${kind}-2`)).rejects.toThrow(NotFoundError)
  await purgeExpiredTrash()
  expect(storedIds(kind)).toEqual([1, 3])
})

test.each(KINDS)('only a $kind that is in the trash can be erased', async ({ kind, remove }) => {
  await remove(2)
  for (const id of [`${kind}-1`, kind, 'constructor-2'])
    await expect(eraseFromTrash(id)).rejects.toThrow(NotFoundError)
  await eraseFromTrash(`${kind}-2`)
  expect(storedIds(kind)).toEqual([1, 3])
})

const ERASERS = {
  'deleting for good': () => eraseFromTrash('product-1'),
  'the purge': () => {
    vi.setSystemTime(Date.now() + 30 * DAY_MS)
    return purgeExpiredTrash()
  },
}

test.each(Object.keys(ERASERS))('nothing restores a product that %s has begun to unlink', async (way) => {
  const { name, code } = getStoredProduct(1)
  await storeEnquiry({ name: 'Sample Farm', phone: '9000000000', items: [{ product: '1' }] }, 'quote')
  const client = db().$client
  client.exec(`with recursive line(at) as (select 1 union all select at + 1 from line where at < 20000)
    insert into enquiry_items (enquiry_id, product_id, name, quantity) select 1, 1, 'Line', '' from line`)
  const links = () => client.prepare('select count(product_id) from enquiry_items').pluck().get()
  client.exec('update products set is_sample = 0')
  await deleteProduct(1)
  // Each look at the clock uses up a turn.
  let now = performance.now()
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 20))
  onTestFinished(() => clock.mockRestore())

  const deletedAt = Date.now()
  const erasing = ERASERS[way]()
  while (links() > 20000) await new Promise(setImmediate)
  expect(links()).toBeGreaterThan(0)
  // Not even a clock that is put back returns it to the Trash.
  vi.setSystemTime(deletedAt)
  await expect(restoreFromTrash('product-1')).rejects.toThrow(NotFoundError)
  const bytes = Buffer.from(`Code,Name,Category\n${code},${name},Others`)
  const { summary } = await importFile({ file: { name: 'list.csv', bytes }, choices: { trash: 'restore' } })
  await erasing
  expect(summary).toMatchObject({ created: 1, updated: 0 })
  expect(storedIds('product')).toEqual([2, 3])
})

test('the last deleted is listed first, and the list is searched by name', async () => {
  for (const { remove } of KINDS) {
    await remove(1)
    vi.setSystemTime(Date.now() + 1000)
  }
  const ids = (text: string) => listTrash(text, EVERYTHING).items.map(({ id }) => id)
  expect(ids('')).toEqual(['testimonial-1', 'post-1', 'product-1'])
  expect(ids('ALBEND')).toEqual(['product-1'])
})
