import { readFixture } from '~/features/search/fixtures/catalogues'
import { slugify } from '~/lib/slug'
import { db } from '~db/connection'
import sampleProducts from '~db/sample/products.json'
import { productCategories, products } from '~db/schema/catalogue'

type NewProduct = Partial<typeof products.$inferInsert> & { name: string }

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

/** The search's first fixture, which has names, packs and makes but no usage, articles or specifications. */
export function insertSharedCatalogue(): void {
  const categories = db().select().from(productCategories).all()
  for (const line of readFixture('catalogue.csv').trim().split(/\r?\n/).slice(1)) {
    const cells = line.split(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/).map((cell) => cell.replaceAll('"', ''))
    const [code, name = '', category, composition, make, packaging, shortDescription] = cells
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
