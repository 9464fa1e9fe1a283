import { isNull } from 'drizzle-orm'
import { productsAmong } from '~/features/catalogue/products.server'
import { foldCase } from '~/lib/fold-case'
import type { Work } from '~/lib/work'
import { db } from '~db/connection'
import { idsOf, rowsOf } from '~db/long-lists'
import { productCategories, type ProductRow, products } from '~db/schema/catalogue'
import { familyOf } from './matching/product-index'

/** These are the products that files can be attached to: unpublished ones too, but none in the trash. */
export type Catalogue = {
  products: Map<number, ProductRow>
  familyWith: (product: ProductRow) => ProductRow[]
  categoryNames: Map<number, string>
}

export function* readCatalogue(): Work<Catalogue> {
  const ids = db()
    .select({ id: products.id })
    .from(products)
    .where(isNull(products.deletedAt))
    .orderBy(products.name, products.id)
  const all = new Map<number, ProductRow>()
  const families = new Map<string, ProductRow[]>()
  for (const product of rowsOf(idsOf(ids), productsAmong())) {
    yield
    all.set(product.id, product)
    const members = families.get(familyOf(product)) ?? []
    members.push(product)
    families.set(familyOf(product), members)
  }
  const categories = db().select().from(productCategories).all()
  return {
    products: all,
    familyWith: (product) => families.get(familyOf(product)) ?? [product],
    categoryNames: new Map(categories.map(({ id, name }) => [id, name])),
  }
}

export function productsWithIds(catalogue: Catalogue, ids: number[]): ProductRow[] {
  return [...new Set(ids)].flatMap((id) => catalogue.products.get(id) ?? [])
}

export function factsOf({ packaging, make, code }: ProductRow): string {
  return [packaging, make, code].filter(Boolean).join(' · ')
}

/** Gives the texts that are suggested for a product: its own, and its family's if it has one. */
export function suggestedNames(catalogue: Catalogue, product: ProductRow): string[] {
  const own = [product.name, factsOf(product)].filter(Boolean).join(' · ')
  return catalogue.familyWith(product).length > 1 ? [`${product.name} · all packs`, own] : [own]
}

/** Makes a search for the products whose name, suggested name or code is exactly the text. */
export function* exactFinder(catalogue: Catalogue): Work<(typed: string) => ProductRow[]> {
  const byText = new Map<string, ProductRow[]>()
  for (const product of catalogue.products.values()) {
    yield
    const texts = [...suggestedNames(catalogue, product), product.name, product.code ?? ''].map(foldCase)
    for (const text of new Set(texts.filter(Boolean)))
      byText.set(text, [...(byText.get(text) ?? []), product])
  }
  return (typed) => byText.get(foldCase(typed)) ?? []
}
