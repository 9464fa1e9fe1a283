import type { Product } from './product'

/** What the API gives for a product with no photo, whose page shows a drawn pack. */
export const PLACEHOLDER_IMAGE = '/images/placeholder-product.svg'

export type ProductJson = Omit<
  Product,
  'category' | 'categoryId' | 'specifications' | 'imageUrl' | 'isSample' | 'deletedAt'
> & {
  category: string
  categorySlug: string
  categoryColor: string
  imageUrl: string
  specifications: Record<string, string>
}

export function productJson({ category, categoryId, isSample, deletedAt, ...product }: Product): ProductJson {
  return {
    ...product,
    category: category.name,
    categorySlug: category.slug,
    categoryColor: category.textColor,
    imageUrl: product.imageUrl ?? PLACEHOLDER_IMAGE,
    specifications: Object.fromEntries(product.specifications.map(({ label, value }) => [label, value])),
  }
}
