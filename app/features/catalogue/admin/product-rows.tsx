import type { ReactElement } from 'react'
import { type Product, type ProductSummary, summaryOf } from '~/features/catalogue/product'
import { ProductPicture } from '~/features/catalogue/product-picture'
import { previewPath } from '~/lib/paths'
import { type RecordTexts, RowActions } from '~/ui/admin/record-screen'
import { type Column, RecordTable } from '~/ui/admin/record-table'
import { Button } from '~/ui/button'
import { Badge, ToneBadge } from '~/ui/tone'
import { readSelections, selectionOf } from '~/lib/selection'

export const PRODUCT_TEXTS: RecordTexts = {
  noun: 'product',
  plural: 'products',
  addLabel: 'Add New Product',
  editLabel: 'Edit Product',
  hasTrash: true,
  emptyText: 'Press Import to upload your list from Excel or Tally, or add products one at a time.',
}

type Row = ProductSummary & Pick<Product, 'code' | 'revision' | 'isPublished' | 'isFeatured'>

export function productRowOf(product: Product): Row {
  return {
    ...summaryOf(product),
    code: product.code,
    revision: product.revision,
    isPublished: product.isPublished,
    isFeatured: product.isFeatured,
  }
}

/** Without `tickedIds` the rows have no boxes to tick. */
const columnsWith = (tickedIds?: Set<number>): Column<Row>[] => [
  {
    heading: 'Product Name',
    cell: (product) => (
      <div className="record-name">
        {tickedIds && (
          <label className="bulk-tick">
            <input
              type="checkbox"
              name="products"
              value={selectionOf([product])}
              aria-label={['Select', product.name, product.packaging].filter(Boolean).join(' ')}
              defaultChecked={tickedIds.has(product.id)}
            />
          </label>
        )}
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

/** The products in `selection` start ticked. */
export function ProductRows({
  products,
  selection = '',
}: {
  products: Row[]
  selection?: string
}): ReactElement {
  const tickedIds = new Set(readSelections([selection]).map(({ id }) => id))
  return (
    <RecordTable
      caption="Products"
      items={products}
      columns={columnsWith(tickedIds)}
      actions={({ id, name }) => <RowActions id={id} name={name} texts={PRODUCT_TEXTS} />}
    />
  )
}

/** Sales read each product on its preview page, which shows unpublished ones too. */
export function ReadOnlyProductRows({ products }: { products: Row[] }): ReactElement {
  return (
    <RecordTable
      caption="Products"
      items={products}
      columns={columnsWith()}
      actions={({ id, name }) => (
        <Button asChild variant="outline" size="2">
          <a href={previewPath('product', id)}>
            View<span className="visually-hidden"> {name}</span>
          </a>
        </Button>
      )}
    />
  )
}
