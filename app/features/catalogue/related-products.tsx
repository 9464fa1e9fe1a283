import { Link } from '@remix-run/react'
import type { ReactElement } from 'react'
import { productPath } from '~/lib/paths'
import { t } from '~/ui/texts'
import { packsAndMakes } from './packs-and-makes'
import { type ListedProduct } from './product'
import { ProductPicture } from './product-picture'

export function RelatedProducts({ products }: { products: ListedProduct[] }): ReactElement {
  return (
    <section className="stack" aria-labelledby="related-products">
      <h2 id="related-products">{t.product.related}</h2>
      {products.length === 0 ? (
        <p className="muted">{t.product.noRelated}</p>
      ) : (
        <ul className="product-cards">
          {products.map((product) => (
            <li key={product.id}>
              <Link className="card link-card" to={productPath(product.slug)}>
                <ProductPicture product={product} sizes="(min-width: 768px) 270px, 96px" />
                <div className="link-card-text">
                  <h3 translate="no">{product.name}</h3>
                  <span className="muted fine-print">
                    {packsAndMakes(product)
                      .map((texts) => texts.join(', '))
                      .filter(Boolean)
                      .join(' · ')}
                  </span>
                </div>
              </Link>
            </li>
          ))}
        </ul>
      )}
    </section>
  )
}
