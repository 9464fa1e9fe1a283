import { parse } from 'csv-parse/sync'
import shared from '~/features/search/fixtures/catalogue.csv?raw'
import { slugify } from '~/lib/slug'
import { db } from '~db/connection'
import { productCategories, products } from '~db/schema/catalogue'
import branded from './branded-catalogue.csv?raw'
import heldOut from './held-out-catalogue.csv?raw'
import secondBranded from './second-branded-catalogue.csv?raw'

type NewProduct = Partial<typeof products.$inferInsert> & { name: string }

/** These have names, packs and makes, but no usage, articles or specifications. */
const CSV_CATALOGUES: Record<string, string> = {
  shared,
  branded,
  'second-branded': secondBranded,
  'held-out': heldOut,
}
export const CATALOGUES = ['sample', ...Object.keys(CSV_CATALOGUES)]

export function insertProduct(fields: NewProduct): void {
  const blank = {
    slug: slugify(fields.name, 'product'),
    categoryId: 1,
    shortDescription: '',
    description: '',
    features: [],
    specifications: [],
    usage: { instructions: '', dosage: [] },
    safetyInfo: { warning: '', precautions: [], storageInstructions: '' },
  }
  db()
    .insert(products)
    .values({ ...blank, ...fields })
    .run()
}

/** The sample catalogue comes with the database's sample content, so it needs nothing inserted. */
export function insertCatalogue(catalogue: string): void {
  const categories = db().select().from(productCategories).all()
  for (const row of parse(CSV_CATALOGUES[catalogue] ?? '', { from_line: 2 })) {
    const [code, name = '', category, composition, make, packaging, shortDescription] = row
    const categoryId = categories.find((candidate) => candidate.name === category)?.id
    insertProduct({ code, name, categoryId, composition, make: make || null, packaging, shortDescription })
  }
}
