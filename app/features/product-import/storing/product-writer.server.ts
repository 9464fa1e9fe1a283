// Plain SQL over values encoded beforehand: the database is locked while these run, and enquiries wait.
import { PRODUCT_SLUGS } from '~/features/catalogue/manage-products.server'
import type { StoredProduct } from '~/features/product-import/product-values'
import { db } from '~db/connection'
import { slugClaimer } from '~db/records'

export type Content = Omit<StoredProduct, 'id' | 'slug' | 'revision' | 'category'>
type SqlValue = string | number | null

const COLUMNS: Record<string, (product: Content) => SqlValue> = {
  code: ({ code }) => code || null,
  name: ({ name }) => name,
  composition: ({ composition }) => composition || null,
  make: ({ make }) => make || null,
  packaging: ({ packaging }) => packaging || null,
  short_description: ({ shortDescription }) => shortDescription,
  description: ({ description }) => description,
  image_url: ({ imageUrl }) => imageUrl || null,
  datasheet_url: ({ datasheetUrl }) => datasheetUrl || null,
  badge: ({ badge }) => badge,
  rating: ({ rating }) => rating,
  features: ({ features }) => JSON.stringify(features),
  specifications: ({ specifications }) => JSON.stringify(specifications),
  usage: ({ usage }) => JSON.stringify(usage),
  safety_info: ({ safetyInfo }) => JSON.stringify(safetyInfo),
  is_featured: ({ isFeatured }) => Number(isFeatured),
  is_prescription_only: ({ isPrescriptionOnly }) => Number(isPrescriptionOnly),
  is_published: ({ isPublished }) => Number(isPublished),
}
const ENCODERS = Object.values(COLUMNS)

export function encodeContent(product: Content): SqlValue[] {
  return ENCODERS.map((encode) => encode(product))
}

/** `slug` is the one wanted; it gets a number if it is taken. */
export type ProductWrite = { content: SqlValue[]; slug: string; categoryId: number; isSample?: boolean }

type ProductWriter = {
  /** Gives the new product's id. */
  insert: (product: ProductWrite) => number
  update: (stored: { id: number; slug: string }, product: ProductWrite) => void
}

/** Within a transaction. */
export function productWriter(): ProductWriter {
  const names = [...Object.keys(COLUMNS), 'slug', 'category_id', 'is_sample', 'updated_at']
  const places = names.map(() => '?').join()
  const client = db().$client
  const insert = client.prepare(`insert into products (${names.join()}, created_at) values (${places}, ?)`)
  const update = client.prepare(
    `update products set (${names.join()}) = (${places}), revision = revision + 1 where id = ?`,
  )
  const claimSlug = slugClaimer(PRODUCT_SLUGS)
  const now = new Date().toISOString()

  return {
    insert: ({ content, slug, categoryId }) =>
      Number(insert.run(content, claimSlug(slug), categoryId, 0, now, now).lastInsertRowid),
    update(stored, { content, slug, categoryId, isSample = false }) {
      update.run(content, claimSlug(slug, stored), categoryId, Number(isSample), now, stored.id)
    },
  }
}
