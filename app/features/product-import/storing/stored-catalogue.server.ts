import { eq, getTableColumns, gt, isNull, type SQL } from 'drizzle-orm'
import { ConflictError } from '~/lib/errors'
import { trashExpiry } from '~/lib/trash-expiry.server'
import { db, write } from '~db/connection'
import { contentStamp } from '~db/freshness'
import { productCategories, type ProductRow, products } from '~db/schema/catalogue'

export type CatalogueProduct = ProductRow & { category: string }

export type StoredCatalogue = {
  stamp: string
  products: CatalogueProduct[]
  /** In the order of their deletion. */
  trashed: CatalogueProduct[]
  categories: { id: number; name: string }[]
}

const MAX_ATTEMPTS = 3

/** Reads a consistent snapshot of the catalogue without taking the write lock. */
export function readCatalogue(): StoredCatalogue {
  const { id, name } = productCategories
  const read = (where: SQL): CatalogueProduct[] =>
    db()
      .select({ ...getTableColumns(products), category: name })
      .from(products)
      .innerJoin(productCategories, eq(products.categoryId, id))
      .where(where)
      .orderBy(products.id)
      .all()
  return db().$client.transaction(() => ({
    stamp: contentStamp(['catalogue']),
    products: read(isNull(products.deletedAt)),
    trashed: read(gt(products.deletedAt, trashExpiry())).sort((a, b) =>
      (a.deletedAt ?? '').localeCompare(b.deletedAt ?? ''),
    ),
    categories: db().select({ id, name }).from(productCategories).orderBy(id).all(),
  }))()
}

class CatalogueChanged extends ConflictError {}

/** Like `write`, for work that was prepared from `catalogue`: it does not run if that is out of date. */
export function writeIfUnchanged<Result>(catalogue: StoredCatalogue, work: () => Result): Promise<Result> {
  return write(() => {
    if (contentStamp(['catalogue']) === catalogue.stamp) return work()
    throw new CatalogueChanged(
      'Products are being edited at this moment, so nothing was changed. Please try again.',
    )
  })
}

/** Lets the slow part of a big write happen before the lock is taken, starting again if a save got in first. */
export async function withCatalogue<Result>(
  attempt: (catalogue: StoredCatalogue) => Promise<Result>,
): Promise<Result> {
  for (let count = 1; ; count++) {
    try {
      return await attempt(readCatalogue())
    } catch (error) {
      if (!(error instanceof CatalogueChanged) || count === MAX_ATTEMPTS) throw error
    }
  }
}
