import type { ProductRow, Specification } from '~db/schema/catalogue'

type NestedFields = Pick<
  ProductRow,
  | 'code'
  | 'name'
  | 'composition'
  | 'make'
  | 'packaging'
  | 'shortDescription'
  | 'description'
  | 'features'
  | 'specifications'
  | 'usage'
  | 'safetyInfo'
  | 'badge'
  | 'rating'
  | 'imageUrl'
  | 'datasheetUrl'
  | 'isFeatured'
  | 'isPrescriptionOnly'
  | 'isPublished'
> & { category: string }

export type StoredProduct = NestedFields & Pick<ProductRow, 'id' | 'slug' | 'revision'>

/** What an import is compared with: unpublished products too, but not deleted ones. */
export type Catalogue = { products: readonly StoredProduct[]; categories: readonly { name: string }[] }

/** A product as a spreadsheet holds it: one value a column. */
export type ProductValues = {
  code: string
  name: string
  category: string
  composition: string
  make: string
  packaging: string
  shortDescription: string
  description: string
  features: string[]
  specifications: Specification[]
  instructions: string
  dosage: string[]
  warning: string
  precautions: string[]
  storageInstructions: string
  badge: string
  rating: number
  imageUrl: string
  datasheetUrl: string
  isFeatured: boolean
  isPrescriptionOnly: boolean
  isPublished: boolean
}

export type ProductField = keyof ProductValues
export type FieldValue = ProductValues[ProductField]

/** The export's headings, in its order. */
export const FIELD_LABELS: Record<ProductField, string> = {
  code: 'Code',
  name: 'Name',
  category: 'Category',
  composition: 'Composition',
  make: 'Make',
  packaging: 'Packaging',
  shortDescription: 'Short description',
  description: 'Description',
  features: 'Features',
  specifications: 'Specifications',
  instructions: 'Usage',
  dosage: 'Dosage',
  warning: 'Warning',
  precautions: 'Precautions',
  storageInstructions: 'Storage',
  badge: 'Badge',
  rating: 'Rating',
  imageUrl: 'Image',
  datasheetUrl: 'Datasheet',
  isFeatured: 'Featured',
  isPrescriptionOnly: 'Prescription only',
  isPublished: 'Published',
}

export const PRODUCT_FIELDS = Object.keys(FIELD_LABELS) as ProductField[]

export function storedValue(product: StoredProduct, field: ProductField): FieldValue {
  switch (field) {
    case 'instructions':
    case 'dosage':
      return product.usage[field]
    case 'warning':
    case 'precautions':
    case 'storageInstructions':
      return product.safetyInfo[field]
    default:
      return product[field] ?? ''
  }
}

/** Lays a plan's values over a stored product, or over the defaults of a new one. */
export function withValues<Product extends Pick<NestedFields, 'usage' | 'safetyInfo'>>(
  product: Product,
  values: Partial<ProductValues>,
): Product {
  const {
    instructions = product.usage.instructions,
    dosage = product.usage.dosage,
    warning = product.safetyInfo.warning,
    precautions = product.safetyInfo.precautions,
    storageInstructions = product.safetyInfo.storageInstructions,
    ...rest
  } = values
  return {
    ...product,
    ...rest,
    usage: { instructions, dosage },
    safetyInfo: { warning, precautions, storageInstructions },
  }
}
