// What visitors may read of the catalogue.
import { and, count, desc, eq, getTableColumns, isNull, ne, type SQL, sql } from 'drizzle-orm'
import { throwNotFound } from '~/lib/errors'
import type { Range, Slice } from '~/lib/paging'
import { equalsText } from '~db/conditions'
import { db } from '~db/connection'
import { formerProductSlugs, productCategories, products } from '~db/schema/catalogue'
import type { Product } from './product'

const FEATURED_ON_HOME = 4
const RELATED_PRODUCTS = 4

export const isPublic = and(isNull(products.deletedAt), eq(products.isPublished, true))
const byName = sql`${products.name} collate nocase`
export const LISTING_ORDER = [desc(products.isFeatured), byName, sql`${products.id}`]
const inItsCategory = eq(products.categoryId, productCategories.id)
const { slug, name, bgColor, textColor } = productCategories
export const CATEGORY_COLUMNS = { slug, name, bgColor, textColor }

export function selectProducts(where: SQL | undefined, order: SQL[], { offset, limit }: Range): Product[] {
  return db()
    .select({ ...getTableColumns(products), category: CATEGORY_COLUMNS })
    .from(products)
    .innerJoin(productCategories, inItsCategory)
    .where(where)
    .orderBy(...order)
    .limit(limit)
    .offset(offset)
    .all()
}

export function sliceProducts(where: SQL | undefined, order: SQL[], range: Range): Slice<Product> {
  const counted = db()
    .select({ total: count() })
    .from(products)
    .innerJoin(productCategories, inItsCategory)
    .where(where)
    .get()
  return { items: selectProducts(where, order, range), total: counted?.total ?? 0 }
}

export function selectProduct(where: SQL | undefined): Product | undefined {
  return selectProducts(where, [], { offset: 0, limit: 1 })[0]
}

export function listProducts(categorySlug: string | undefined, range: Range): Slice<Product> {
  const inCategory = categorySlug === undefined ? undefined : eq(productCategories.slug, categorySlug)
  return sliceProducts(and(isPublic, inCategory), LISTING_ORDER, range)
}

export function listFeaturedProducts(): Product[] {
  return selectProducts(and(isPublic, eq(products.isFeatured, true)), LISTING_ORDER, {
    offset: 0,
    limit: FEATURED_ON_HOME,
  })
}

/** Matches an id, a slug, or a slug that the product once had. */
function isAddressedBy(idOrSlug: string): SQL {
  if (/^\d{1,15}$/.test(idOrSlug)) return eq(products.id, Number(idOrSlug))
  const former = db().select().from(formerProductSlugs).where(eq(formerProductSlugs.slug, idOrSlug)).get()
  return former ? eq(products.id, former.recordId) : eq(products.slug, idOrSlug)
}

export function findProduct(idOrSlug: string): Product | undefined {
  return selectProduct(and(isPublic, isAddressedBy(idOrSlug)))
}

export function getProduct(idOrSlug: string): Product {
  return findProduct(idOrSlug) ?? throwNotFound('Product')
}

export function findProductByName(name: string): Product | undefined {
  return selectProduct(and(isPublic, equalsText(products.name, name)))
}

/** The latest of the same category, then the latest of any other. */
export function listRelatedProducts({ id, categoryId }: Product): Product[] {
  const latest = (where: SQL, limit: number): Product[] =>
    selectProducts(and(isPublic, ne(products.id, id), where), [desc(products.id)], { offset: 0, limit })
  const alike = latest(eq(products.categoryId, categoryId), RELATED_PRODUCTS)
  if (alike.length === RELATED_PRODUCTS) return alike
  return [...alike, ...latest(ne(products.categoryId, categoryId), RELATED_PRODUCTS - alike.length)]
}

export function listProductAddresses(): { slug: string; updatedAt: string }[] {
  return db()
    .select({ slug: products.slug, updatedAt: products.updatedAt })
    .from(products)
    .where(isPublic)
    .all()
}
