// The catalogue as staff see and change it: unpublished products too.
import { and, desc, eq, isNull } from 'drizzle-orm'
import { readStoredCompany } from '~/features/company/company.server'
import { throwNotFound } from '~/lib/errors'
import { givenFields } from '~/lib/given-fields'
import type { Range, Slice } from '~/lib/paging'
import { slugFor } from '~/lib/slug'
import { containsText } from '~db/conditions'
import { db, write } from '~db/connection'
import { claimSlug, nextRevision, type SlugTables } from '~db/records'
import { formerProductSlugs, productCategories, products } from '~db/schema/catalogue'
import { categoryNamed } from './manage-categories.server'
import type { Product } from './product'
import { standardDescriptions, type StandardTexts, standardTexts } from './product-defaults'
import type { ProductChanges, ProductInput } from './product-schema'
import { selectProduct, sliceProducts } from './products.server'

export const PRODUCT_SLUGS: SlugTables = {
  records: products,
  former: formerProductSlugs,
  reserved: ['related'],
}

const isKept = isNull(products.deletedAt)

/** The last changed first. */
export function listStoredProducts(search: string, range: Range): Slice<Product> {
  const where = and(isKept, containsText([products.name, productCategories.name, products.code], search))
  return sliceProducts(where, [desc(products.updatedAt), desc(products.id)], range)
}

export function findStoredProduct(id: number): Product | undefined {
  return selectProduct(and(isKept, eq(products.id, id)))
}

export function getStoredProduct(id: number): Product {
  return findStoredProduct(id) ?? throwNotFound('Product')
}

function nestedTexts(
  base: StandardTexts,
  { usage, safetyInfo }: ProductChanges,
): Pick<StandardTexts, 'usage' | 'safetyInfo'> {
  return {
    usage: { ...base.usage, ...givenFields(usage) },
    safetyInfo: { ...base.safetyInfo, ...givenFields(safetyInfo) },
  }
}

export function createProduct(input: ProductInput): Promise<Product> {
  return write(() => {
    const { category: categoryName, slug, expectedRevision, ...fields } = input
    const category = categoryNamed(categoryName)
    const brand = readStoredCompany().shortName
    const texts = standardTexts(brand)
    const descriptions = standardDescriptions(input.name, category.name, brand)
    const { id } = db()
      .insert(products)
      .values({
        ...texts,
        ...givenFields(fields),
        ...nestedTexts(texts, input),
        name: input.name,
        shortDescription: input.shortDescription || descriptions.shortDescription,
        description: input.description || descriptions.description,
        categoryId: category.id,
        slug: claimSlug(PRODUCT_SLUGS, slugFor(input.name, slug, 'product')),
      })
      .returning({ id: products.id })
      .get()
    return getStoredProduct(id)
  })
}

export function updateProduct(id: number, changes: ProductChanges): Promise<Product> {
  return write(() => {
    const stored = getStoredProduct(id)
    const { category, slug, expectedRevision, ...fields } = changes
    const name = changes.name ?? stored.name
    // A script that sends back the slug it was given has not asked for one.
    const askedSlug = slug === stored.slug ? undefined : slug
    const isMoving = Boolean(askedSlug) || name !== stored.name
    db()
      .update(products)
      .set({
        ...nextRevision(stored, expectedRevision),
        ...fields,
        ...nestedTexts(stored, changes),
        categoryId: category === undefined ? undefined : categoryNamed(category).id,
        slug: isMoving ? claimSlug(PRODUCT_SLUGS, slugFor(name, askedSlug, 'product'), stored) : undefined,
      })
      .where(eq(products.id, id))
      .run()
    return getStoredProduct(id)
  })
}

/** Moves it to the trash. */
export async function deleteProduct(id: number): Promise<void> {
  await write(() =>
    db()
      .update(products)
      .set({ deletedAt: new Date().toISOString() })
      .where(eq(products.id, getStoredProduct(id).id))
      .run(),
  )
}
