import { and, count, eq } from 'drizzle-orm'
import { db } from '~db/connection'
import { untilChanged } from '~db/freshness'
import { productCategories, products } from '~db/schema/catalogue'
import type { Category, CategoryWithCount } from './category'
import { isPublic } from './products.server'

const { id, slug, name, description, imageUrl, bgColor, textColor } = productCategories
const categoryColumns = { id, slug, name, description, imageUrl, bgColor, textColor }

export function listCategories(): Category[] {
  return db().select(categoryColumns).from(productCategories).orderBy(id).all()
}

export const listCategoriesWithCounts = untilChanged(['catalogue'], (): CategoryWithCount[] =>
  db()
    .select({ ...categoryColumns, productCount: count(products.id) })
    .from(productCategories)
    .leftJoin(products, and(eq(products.categoryId, id), isPublic))
    .groupBy(id)
    .orderBy(id)
    .all(),
)

export function findCategoryBySlug(wanted: string): Category | undefined {
  return db().select(categoryColumns).from(productCategories).where(eq(slug, wanted)).get()
}
