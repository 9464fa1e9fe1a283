import type { ReactElement } from 'react'
import { type Product, type ProductSummary, summaryOf } from '~/features/catalogue/product'
import { ProductPicture } from '~/features/catalogue/product-picture'
import { type RecordTexts, RowActions } from '~/ui/admin/record-screen'
import { type Column, RecordTable } from '~/ui/admin/record-table'
import { Badge, ToneBadge } from '~/ui/tone'

export const PRODUCT_TEXTS: RecordTexts = {
  noun: 'product',
  plural: 'products',
  addLabel: 'Add New Product',
  editLabel: 'Edit Product',
  hasTrash: true,
}

type Row = ProductSummary & Pick<Product, 'code' | 'isPublished' | 'isFeatured'>

export function productRowOf(product: Product): Row {
  return {
    ...summaryOf(product),
    code: product.code,
    isPublished: product.isPublished,
    isFeatured: product.isFeatured,
  }
}

const COLUMNS: Column<Row>[] = [
  {
    heading: 'Product Name',
    cell: (product) => (
      <div className="record-name">
        <ProductPicture product={product} sizes="44px" />
        <div>
          {product.name} {!product.isPublished && <Badge color="gray">Unpublished</Badge>}
          <small>{[product.code, product.isFeatured && 'Featured'].filter(Boolean).join(' · ')}</small>
        </div>
      </div>
    ),
  },
  { heading: 'Category', cell: ({ category }) => <ToneBadge tone={category}>{category.name}</ToneBadge> },
  { heading: 'Make', cell: ({ make }) => make },
  { heading: 'Packaging', cell: ({ packaging }) => packaging },
]

export function ProductRows({ products }: { products: Row[] }): ReactElement {
  return (
    <RecordTable
      caption="Products"
      items={products}
      columns={COLUMNS}
      actions={({ id, name }) => <RowActions id={id} name={name} texts={PRODUCT_TEXTS} />}
    />
  )
}
