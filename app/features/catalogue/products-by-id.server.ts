// These read the products that a search has found, and keep its order.
import { eq } from 'drizzle-orm'
import { db, prepared } from '~db/connection'
import { rowsOf } from '~db/long-lists'
import { productCategories, products } from '~db/schema/catalogue'
import { withoutFiller } from './filler.server'
import type { Product, ProductSummary } from './product'
import { CATEGORY_COLUMNS, isAmongIds, productsAmong } from './products.server'

/** Reads the products as they are stored. */
export function storedById(ids: number[]): Product[] {
  return [...rowsOf(ids, productsAmong())]
}

/** Reads the products as visitors see them. */
export function productsById(ids: number[]): Product[] {
  return storedById(ids).map((product) => withoutFiller(product))
}

const summariesAmong = prepared(() => {
  const { id, slug, name, composition, make, packaging, imageUrl } = products
  return db()
    .select({ id, slug, name, composition, make, packaging, imageUrl, category: CATEGORY_COLUMNS })
    .from(products)
    .innerJoin(productCategories, eq(products.categoryId, productCategories.id))
    .where(isAmongIds)
    .prepare()
})

export function summariesById(ids: number[]): ProductSummary[] {
  return [...rowsOf(ids, summariesAmong())]
}

/** What a pack's label tells of a product. */
export type ProductLabel = Pick<
  Product,
  'id' | 'slug' | 'name' | 'code' | 'composition' | 'make' | 'packaging'
> & { category: string }

const labelsAmong = prepared(() => {
  const { id, slug, name, code, composition, make, packaging } = products
  return db()
    .select({ id, slug, name, code, composition, make, packaging, category: productCategories.name })
    .from(products)
    .innerJoin(productCategories, eq(products.categoryId, productCategories.id))
    .where(isAmongIds)
    .prepare()
})

export function labelsById(ids: number[]): ProductLabel[] {
  return [...rowsOf(ids, labelsAmong())]
}
