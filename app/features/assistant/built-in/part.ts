import type { Action, Source } from '~/features/assistant/answer'
import type { Article } from '~/features/assistant/retrieval/articles.server'
import type { Product } from '~/features/catalogue/product'

/** A reply, or one paragraph of it, with the records that it rests on. */
export type Part = {
  text: string
  products?: Product[]
  quoteProduct?: Product
  article?: Article
  pages?: Source[]
  action?: Action
  isUnanswered?: boolean
  /** On doses and illnesses the wording is ours, and no model is asked. */
  isFixed?: boolean
}

export function joinParts(parts: Part[]): Part {
  const actions = parts.map(({ action }) => action)
  const pages = new Map(parts.flatMap((part) => part.pages ?? []).map((page) => [page.url, page]))
  return {
    text: [...new Set(parts.map(({ text }) => text))].join('\n\n'),
    products: parts.flatMap(({ products }) => products ?? []),
    quoteProduct: parts.find((part) => part.quoteProduct)?.quoteProduct,
    article: parts.find((part) => part.article)?.article,
    pages: [...pages.values()],
    action: actions.includes('quote') ? 'quote' : actions.includes('callback') ? 'callback' : null,
    isUnanswered: parts.some((part) => part.isUnanswered),
    isFixed: parts.some((part) => part.isFixed),
  }
}
