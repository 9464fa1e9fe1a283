import type { ReactElement, ReactNode } from 'react'
import { CheckList } from '~/ui/check-list'
import { FactList } from '~/ui/fact-list'
import { Notice } from '~/ui/notice'
import { Paragraphs } from '~/ui/rich-text'
import { Tabs } from '~/ui/tabs'
import type { Product } from './product'

function Part({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <div className="stack-small">
      <h3>{title}</h3>
      {children}
    </div>
  )
}

function Bullets({ title, items }: { title: string; items: string[] }): ReactElement | null {
  if (items.length === 0) return null
  return (
    <Part title={title}>
      <ul className="bullets">
        {items.map((item, index) => (
          <li key={index}>{item}</li>
        ))}
      </ul>
    </Part>
  )
}

function Missing({ what }: { what: string }): ReactElement {
  return <p className="muted">{what} not available at this time.</p>
}

function Description({ description, features }: Product): ReactElement {
  if (!description && features.length === 0) return <Missing what="A description is" />
  return (
    <>
      <Paragraphs text={description} />
      {features.length > 0 && (
        <Part title="Key Features">
          <CheckList items={features} />
        </Part>
      )}
    </>
  )
}

function Specifications({ specifications }: Product): ReactElement {
  if (specifications.length === 0) return <Missing what="Specifications are" />
  return <FactList facts={specifications.map(({ label, value }) => [label, value])} />
}

function Usage({ usage: { instructions, dosage } }: Product): ReactElement {
  if (!instructions && dosage.length === 0) return <Missing what="Usage and dosage information is" />
  return (
    <>
      <Paragraphs text={instructions} />
      <Bullets title="Dosage" items={dosage} />
    </>
  )
}

function Safety({ safetyInfo: { warning, precautions, storageInstructions } }: Product): ReactElement {
  if (!warning && precautions.length === 0 && !storageInstructions)
    return <Missing what="Safety information is" />
  return (
    <>
      {warning && <Notice kind="warning">{warning}</Notice>}
      <Bullets title="Precautions" items={precautions} />
      {storageInstructions && (
        <Part title="Storage">
          <Paragraphs text={storageInstructions} />
        </Part>
      )}
    </>
  )
}

export function ProductTabs({ product }: { product: Product }): ReactElement {
  return (
    <Tabs
      key={product.id}
      label="Product information"
      className="product-tabs"
      tabs={[
        { id: 'description', title: 'Description', content: <Description {...product} /> },
        { id: 'specifications', title: 'Specifications', content: <Specifications {...product} /> },
        { id: 'usage', title: 'Usage & Dosage', content: <Usage {...product} /> },
        { id: 'safety', title: 'Safety Information', content: <Safety {...product} /> },
      ]}
    />
  )
}
