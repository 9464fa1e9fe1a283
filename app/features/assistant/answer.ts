import type { ProductSummary } from '~/features/catalogue/product'
import type { LanguageCode } from './languages/language'

export type ChatTurn = { role: 'user' | 'assistant'; content: string }
export type Source = { type: 'product' | 'post' | 'page'; title: string; url: string }
export type Action = 'quote' | 'callback' | null
export type SafetyKind = 'poisoning' | 'humanUse' | 'outbreak' | 'banned'

export type Answer = {
  /** Plain text with line breaks. It replaces whatever was streamed. */
  answer: string
  sources: Source[]
  action: Action
  /** The products among the sources, in their order, for cards. */
  products: ProductSummary[]
  /** What to fill the quote form with, when the action is a quote for a product. */
  quoteProduct: ProductSummary | null
  /** For the staff's list: our records do not answer the question, or not all of it. */
  isUnanswered: boolean
  answerer: 'safety' | 'built-in' | 'model'
  safety: SafetyKind | null
  language: LanguageCode
  /** Why the model's reply was not used. For staff only. */
  providerFailure: string | null
}
