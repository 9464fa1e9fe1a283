// A reply's text names its products for callers that show no cards. The chat shows cards, and need not say them twice.
import { makeOf, type ProductSummary } from '~/features/catalogue/product'
import type { Card } from './chat'

const PRODUCT_LINE = /^• (.+?)(?: — (.+))?$/

export function productFacts(product: ProductSummary): string[] {
  return [product.packaging, makeOf(product)].flatMap((fact) => fact || [])
}

function isOnCard(line: string, cards: Card[]): boolean {
  const [, name, details] = PRODUCT_LINE.exec(line) ?? []
  const facts = details?.split('; ').map((detail) => detail.replace(/^[^:]*: /, '')) ?? []
  return cards.some(
    ({ title, product }) =>
      title === name && product && facts.every((fact) => productFacts(product).includes(fact)),
  )
}

/** Drops the product lines that end a text, if their cards say as much. The cards follow and take their place. */
export function withoutCardLines(text: string, cards: Card[]): string {
  const lines = text.split('\n')
  const end = lines.findLastIndex((line) => !isOnCard(line, cards)) + 1
  // Half of a list would read as the whole of it.
  return end === 0 || PRODUCT_LINE.test(lines[end - 1] ?? '') ? text : lines.slice(0, end).join('\n')
}
