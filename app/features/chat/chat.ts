// The widget and the plain page share this file. It reaches visitors' phones, so it imports no zod.
import type { ListedProduct } from '~/features/catalogue/product'
import type { QuotedProduct, QuoteSender } from '~/ui/quote-button'
import type { ChatOutcome, ChatSource } from '~db/schema/chat'

export const HISTORY_LENGTH = 5

export type VisitorDetails = { name: string; mobileNumber: string; location: string }

/** A card is a source together with its record as it stands today. */
export type Card = ChatSource & { product?: ListedProduct; imageUrl?: string; isGuideEntry?: boolean }

export type Reply = {
  /** The id is null when nothing was stored. */
  messageId: number | null
  answer: string
  outcome: ChatOutcome
  suggestions: string[]
  sources: ChatSource[]
  action: 'quote' | 'callback' | null
  cards: Card[]
  quoteProduct: QuotedProduct | null
}

export type ShownMessage = {
  role: 'user' | 'assistant'
  content: string
  /** This is null on a question, and on a reply that an earlier version stored. */
  outcome?: ChatOutcome | null
  isHelpful?: boolean | null
  isCallbackRequested?: boolean
  /** This is the reference of the enquiry that "Call me back" made. */
  reference?: string | null
  /** A stored question has the key that it was asked with, and says whether it has a reply. */
  requestKey?: string | null
  isAnswered?: boolean
} & Partial<Pick<Reply, 'messageId' | 'suggestions' | 'action' | 'cards' | 'quoteProduct'>>

/** This is all that one browser may read. `id` is the chat user's. */
export type OwnConversation = {
  visitor: (VisitorDetails & { id: number }) | null
  messages: ShownMessage[]
  aiProviderNotice: string
}

export function senderOf({ name, mobileNumber, location }: VisitorDetails): QuoteSender {
  return { name, phone: mobileNumber, town: location }
}
