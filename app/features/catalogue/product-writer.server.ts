// The one writer of products' fields, behind the form, the API, an import and its undo.
import { eq, getTableColumns, sql } from 'drizzle-orm'
import { readStoredCompany } from '~/features/company/company.server'
import { reviseTranslations } from '~/features/translations/revise-translations.server'
import type { GivenTranslation, StoredTranslation } from '~/features/translations/translation'
import { slugify } from '~/lib/slug'
import { db } from '~db/connection'
import { nextRevision, slugClaimer, type SlugTables } from '~db/records'
import { formerProductSlugs, type ProductRow, products } from '~db/schema/catalogue'
import { readFiller } from './filler.server'
import { standardDescriptions, standardTexts } from './product-defaults'
import { type NewValues, type ProductValues, withValues } from './product-values'
import { translatableProduct } from './translated-fields'

export const PRODUCT_SLUGS: SlugTables = {
  records: products,
  former: formerProductSlugs,
  reserved: ['related'],
}

/** Without a `slug`, the name gives one. A slug that is taken gets a number. */
type Placement = { categoryId: number; slug?: string; translations?: GivenTranslation[] }

type ProductWriter = {
  /** Gives the new product's id. */
  insert: (values: NewValues, placement: Placement) => number
  /** Keeps what is not given. `stored` must be the row as it is now, since the whole row is written. */
  update: (
    stored: ProductRow,
    values: Partial<ProductValues>,
    options: Partial<Placement> & {
      /** An undo puts these two back as they were. */
      isSample?: boolean
      formerTranslations?: StoredTranslation[]
    },
  ) => void
}

const COLUMNS = Object.entries(getTableColumns(products)).filter(([name]) => name !== 'id')
const COLUMN_DEFAULTS = Object.fromEntries(COLUMNS.map(([name, column]) => [name, column.default ?? null]))
const PLACEHOLDERS = Object.fromEntries(COLUMNS.map(([name]) => [name, sql.placeholder(name)]))

function translationsAfter(
  former: Pick<ProductRow, 'translations'>,
  row: typeof former,
  given?: GivenTranslation[],
): StoredTranslation[] {
  const [before, after] = [translatableProduct(former).originals, translatableProduct(row).originals]
  return reviseTranslations(former.translations, { before, after, given })
}

/** For use within one transaction. Its statements are prepared once, since enquiries wait while an import writes. */
export function productWriter(): ProductWriter {
  const insert = db()
    .insert(products)
    .values(PLACEHOLDERS as unknown as typeof products.$inferInsert)
    .prepare()
  const update = db()
    .update(products)
    .set(PLACEHOLDERS)
    .where(eq(products.id, sql.placeholder('id')))
    .prepare()
  const claimSlug = slugClaimer(PRODUCT_SLUGS)
  const brand = readStoredCompany().shortName
  const filler = readFiller()
  const now = new Date().toISOString()
  const blank = {
    ...COLUMN_DEFAULTS,
    ...standardTexts(brand),
    translations: [] as StoredTranslation[],
    createdAt: now,
    updatedAt: now,
  }

  return {
    insert(values, { categoryId, slug = slugify(values.name, 'product'), translations }) {
      const standard = standardDescriptions(values.name, values.category, brand)
      const row = Object.assign(withValues(blank, values), {
        shortDescription: values.shortDescription || standard.shortDescription,
        description: values.description || standard.description,
        categoryId,
        slug: claimSlug(slug),
      })
      if (translations?.length) row.translations = translationsAfter(row, row, translations)
      return Number(insert.run(row).lastInsertRowid)
    },

    update(
      stored,
      values,
      { categoryId = stored.categoryId, slug, isSample = false, translations: given, formerTranslations },
    ) {
      const row = { ...withValues(stored, values), ...nextRevision(stored) }
      const wanted = slug ?? (row.name === stored.name ? stored.slug : slugify(row.name, 'product'))
      // The filler is recognised by the name that the product had, and rewritten for the one that it gets.
      const texts = filler.following({ ...row, name: stored.name }, row.name, categoryId)
      const translations = formerTranslations ?? translationsAfter(stored, { ...row, ...texts }, given)
      update.run({ ...row, ...texts, translations, categoryId, isSample, slug: claimSlug(wanted, stored) })
    },
  }
}
