import type { ProductRow } from '~db/schema/catalogue'
import type { Category } from './category'

export type ProductCategory = Pick<Category, 'slug' | 'name' | 'bgColor' | 'textColor'>

export type Product = ProductRow & { category: ProductCategory }

/** What a row or a card shows. */
export type ProductSummary = Pick<
  Product,
  'id' | 'slug' | 'name' | 'composition' | 'make' | 'packaging' | 'imageUrl' | 'category'
>

export function summaryOf({
  id,
  slug,
  name,
  composition,
  make,
  packaging,
  imageUrl,
  category,
}: Product): ProductSummary {
  return { id, slug, name, composition, make, packaging, imageUrl, category }
}

export function makeOf(product: Pick<Product, 'make'>): string {
  return product.make ?? 'Imported'
}
