import type { Shop } from '~/features/product-import/layout/layout'
import type { ProductField } from '~/features/catalogue/product-fields'
import type { ProductValues } from '~/features/catalogue/product-values'
import type { TableRow } from '~/features/product-import/reading/table'
import type { Remarks } from '~/features/product-import/remarks'
import type { Specification } from '~db/schema/catalogue'
import type { DraftTranslation } from './translation-cells'

/** A product's row with cleaned cells, and what a heading or a shop's variants say about it. */
export type ProductLine = TableRow & {
  texts?: Partial<Record<ProductField, string>>
  specifications?: Specification[]
  groupCategory?: string
}

export type ProductDraft = {
  row: number
  slug: string
  /** Only what the row gives: an empty cell leaves its field out. The category is still as written. */
  values: Partial<ProductValues>
  /** These are added to the product's specifications, or replace those with the same label. */
  addedSpecifications: Specification[]
  /** The category that only the first row of this row's group names. It is a guess, so it moves no stored product. */
  groupCategory?: string
  translations?: DraftTranslation[]
}

export type Drafts = Remarks & {
  products: ProductDraft[]
  shop: Shop | null
}
