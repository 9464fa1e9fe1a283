import { coloursInTurn } from '~/features/catalogue/category'
import { insertCategory } from '~/features/catalogue/manage-categories.server'
import { standardDescriptions, standardTexts } from '~/features/catalogue/product-defaults'
import { readStoredCompany } from '~/features/company/company.server'
import type { ImportPlan, PlannedCreate, PlannedUpdate } from '~/features/product-import/planning/plan'
import { type ProductValues, withValues } from '~/features/product-import/product-values'
import { type OnProgress, ROWS_PER_REPORT } from '~/features/product-import/progress'
import { throwNotFound } from '~/lib/errors'
import { slugify } from '~/lib/slug'
import { db } from '~db/connection'
import { products } from '~db/schema/catalogue'
import { importedProducts, productImports } from '~db/schema/imports'
import { type Content, encodeContent, productWriter, type ProductWrite } from './product-writer.server'
import { type CatalogueProduct, type StoredCatalogue, writeIfUnchanged } from './stored-catalogue.server'

/** What an undo needs to put an updated product back. */
export type Replaced = Pick<CatalogueProduct, 'slug' | 'categoryId' | 'isSample'> & {
  values: Partial<ProductValues>
}

type Step = Pick<ProductWrite, 'content' | 'slug'> & {
  category: string
  stored?: CatalogueProduct
  replaced?: string
}

const BLANK = {
  code: null,
  composition: null,
  make: null,
  packaging: null,
  imageUrl: null,
  datasheetUrl: null,
  badge: products.badge.default as string,
  rating: products.rating.default as number,
  isFeatured: products.isFeatured.default as boolean,
  isPrescriptionOnly: products.isPrescriptionOnly.default as boolean,
  isPublished: products.isPublished.default as boolean,
}

function creation({ values }: PlannedCreate, brand: string): Step {
  const { name, category } = values
  const standard: Content = {
    name,
    ...BLANK,
    ...standardTexts(brand),
    ...standardDescriptions(name, category, brand),
  }
  return { content: encodeContent(withValues(standard, values)), slug: slugify(name, 'product'), category }
}

function change({ values, changes }: PlannedUpdate, stored: CatalogueProduct): Step {
  const { slug, categoryId, isSample } = stored
  const before = Object.fromEntries(changes.map(({ field, before }) => [field, before]))
  return {
    content: encodeContent(withValues(stored, values)),
    slug: values.name === undefined ? slug : slugify(values.name, 'product'),
    category: values.category ?? stored.category,
    stored,
    replaced: JSON.stringify({ values: before, slug, categoryId, isSample } satisfies Replaced),
  }
}

/** Writes a faultless plan, and the record for its undo, in one transaction. Gives that record's id. */
export function applyPlan(
  plan: ImportPlan,
  catalogue: StoredCatalogue,
  fileName: string,
  onProgress?: OnProgress,
): Promise<number> {
  const brand = readStoredCompany().shortName
  const byId = new Map(catalogue.products.map((product) => [product.id, product]))
  // Updates first, so that a new product can have the slug that a renamed one gives up.
  const steps = [
    ...plan.updates.map((update) => change(update, byId.get(update.id) ?? throwNotFound('Product'))),
    ...plan.creates.map((create) => creation(create, brand)),
  ]

  return writeIfUnchanged(catalogue, () => {
    db().delete(importedProducts).run()
    db().delete(productImports).run()
    const added = plan.newCategories.map((name, index) => insertCategory({ name, ...coloursInTurn(index) }))
    const categoryIds = new Map([...catalogue.categories, ...added].map(({ name, id }) => [name, id]))
    const writer = productWriter()
    const record = db().$client.prepare(
      'insert into imported_products (product_id, revision, replaced) values (?, ?, ?)',
    )

    steps.forEach(({ content, slug, category, stored, replaced }, index) => {
      if (index % ROWS_PER_REPORT === 0) onProgress?.({ step: 'saving', fraction: index / steps.length })
      const product = { content, slug, categoryId: categoryIds.get(category) ?? throwNotFound('Category') }
      if (stored) writer.update(stored, product)
      record.run(stored?.id ?? writer.insert(product), (stored?.revision ?? 0) + 1, replaced ?? null)
    })

    return db()
      .insert(productImports)
      .values({
        fileName,
        importedAt: new Date().toISOString(),
        created: plan.creates.length,
        updated: plan.updates.length,
        newCategoryIds: added.map(({ id }) => id),
      })
      .returning()
      .get().id
  })
}
