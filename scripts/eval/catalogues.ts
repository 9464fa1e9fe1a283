import { parse } from 'csv-parse/sync'
import shared from '~/features/search/fixtures/catalogue.csv?raw'
import { slugify } from '~/lib/slug'
import { db } from '~db/connection'
import sampleProducts from '~db/sample/products.json'
import { productCategories, products } from '~db/schema/catalogue'
import branded from './branded-catalogue.csv?raw'

type NewProduct = Partial<typeof products.$inferInsert> & { name: string }

/** These have names, packs and makes, but no usage, articles or specifications. */
const CSV_CATALOGUES: Record<string, string> = { shared, branded }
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

/** Adds numbered copies of the sample products, so that every question matches many. */
export function growSampleCatalogue(size: number): void {
  const categories = db().select().from(productCategories).all()
  const copies = Array.from({ length: Math.ceil(size / sampleProducts.length) }, () => sampleProducts).flat()
  db().transaction(() => {
    copies.slice(sampleProducts.length, size).forEach(({ category, name, ...product }, at) => {
      const categoryId = categories.find(({ slug }) => slug === category)?.id
      insertProduct({ ...product, name: `${name} R${at}`, code: `R${at}`, categoryId })
    })
  })
}
