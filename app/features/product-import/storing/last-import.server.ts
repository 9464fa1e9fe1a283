import { count, eq } from 'drizzle-orm'
import type { Range, Slice } from '~/lib/paging'
import { db } from '~db/connection'
import { products } from '~db/schema/catalogue'
import { importedProducts, type ProductImportRow, productImports } from '~db/schema/imports'

export type LeftAlone = { id: number; name: string; isInTrash: boolean; reason: string }

export function findLastImport(): ProductImportRow | undefined {
  return db().select().from(productImports).get()
}

/** The products that the undo of the last import did not touch. */
export function listLeftAlone({ offset, limit }: Range): Slice<LeftAlone> {
  if (!findLastImport()?.undoneAt) return { items: [], total: 0 }
  const { id, name, deletedAt, revision } = products
  const rows = db()
    .select({ id, name, deletedAt, revision, importedRevision: importedProducts.revision })
    .from(importedProducts)
    .innerJoin(products, eq(importedProducts.productId, id))
    .orderBy(importedProducts.id)
    .limit(limit)
    .offset(offset)
    .all()
  const items = rows.map(({ id, name, deletedAt, revision, importedRevision }) => {
    const kept =
      revision === importedRevision
        ? 'It was in the Trash, or its earlier category was deleted'
        : 'Edited since the import'
    return { id, name, isInTrash: deletedAt !== null, reason: deletedAt ? 'In the Trash' : kept }
  })
  return { items, total: db().select({ total: count() }).from(importedProducts).get()?.total ?? 0 }
}
