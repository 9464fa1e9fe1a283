import { Link } from '@remix-run/react'
import type { ReactElement } from 'react'
import { PATHS } from '~/lib/paths'
import { fill } from '~/texts/fill'
import { AddToListButton } from '~/ui/add-to-list-button'
import { Button } from '~/ui/button'
import { ContactButtons, type Contacts } from '~/ui/contact-buttons'
import { QuoteButton } from '~/ui/quote-button'
import { langOf, t } from '~/ui/texts'
import { Badge, ToneBadge } from '~/ui/tone'
import { type MakeChoice, MemberChoice } from './member-choice'
import { makeText } from './packs-and-makes'
import { makeOf, type ShownProduct } from './product'
import { ProductDocuments } from './product-documents'
import { ProductPicture } from './product-picture'

// The link holds a placeholder on purpose: the contact page finds the product from the page that the visitor left.
const CONTACT_PATH = `${PATHS.contact}?subject=product_inquiry&product={product.id}`

export function ProductOverview({
  product,
  contacts,
  choices,
}: {
  product: ShownProduct
  contacts: Contacts
  choices: MakeChoice[]
}): ReactElement {
  const facts = Object.entries({
    [t.product.composition]: product.composition,
    [t.product.packaging]: product.packaging,
    [t.product.make]: makeText(makeOf(product)),
    [t.product.code]: product.code,
  }).filter(([, value]) => value)

  return (
    <div className="product-overview">
      <ProductPicture product={product} sizes="(min-width: 768px) 440px, 100vw" isMain />
      <div className="stack">
        <div className="product-title">
          <div className="badge-row">
            <ToneBadge tone={product.category}>{product.category.name}</ToneBadge>
            {product.isPrescriptionOnly && <Badge color="yellow">{t.product.prescriptionOnly}</Badge>}
            {product.badge && (
              <Badge color="gray">
                <span lang={langOf(product.badge)}>{product.badge}</span>
              </Badge>
            )}
          </div>
          <h1 translate="no">{product.name}</h1>
          {product.localName && <p className="card-heading">{product.localName}</p>}
          {/* A product without texts has one line of facts for both, and the Description tab shows it. */}
          {product.shortDescription !== product.description && (
            <p className="lead" lang={langOf(product.shortDescription)}>
              {product.shortDescription}
            </p>
          )}
        </div>
        <dl className="product-facts">
          {facts.map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd translate="no">{value}</dd>
            </div>
          ))}
        </dl>
        <MemberChoice choices={choices} slug={product.slug} />
        <div className="button-row product-actions">
          <div className="bottom-bar">
            <QuoteButton product={product} />
            <ContactButtons {...contacts} callLabel={fill(t.product.callAbout, { product: product.name })} />
          </div>
          <AddToListButton product={product} />
          <Button asChild variant="outline">
            <Link to={CONTACT_PATH}>{t.common.contactUs}</Link>
          </Button>
        </div>
        <ProductDocuments product={product} />
        <p className="muted fine-print">{t.products.askPricing}</p>
      </div>
    </div>
  )
}
