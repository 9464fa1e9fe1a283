import { eq } from 'drizzle-orm'
import { findProduct } from '~/features/catalogue/products.server'
import type { StoredEnquiry } from '~/features/enquiries/enquiry'
import { findEnquiry } from '~/features/enquiries/inbox.server'
import { throwNotFound } from '~/lib/errors'
import { type Language, languageOfScript } from '~/lib/language'
import { db, write } from '~db/connection'
import { chatMessages } from '~db/schema/chat'
import { joinOrStartEnquiry, QUOTED_MESSAGES, quoteQuestions, type SpendEnquiry } from './chat-enquiry.server'
import { latestMessages } from './messages.server'
import { offersCallBack } from './own-conversation.server'
import type { Visitor } from './visitors.server'

/** Passes a reply's offer to staff once, however often it is taken up. */
export function requestCallBack(
  visitor: Visitor,
  messageId: number,
  pageLanguage: Language,
  spend: SpendEnquiry,
): Promise<StoredEnquiry> {
  return write(() => {
    const messages = latestMessages(visitor, QUOTED_MESSAGES, messageId)
    const offer =
      messages.find((message) => message.id === messageId && offersCallBack(message)) ??
      throwNotFound('Message')
    const earlier = offer.enquiryId ? findEnquiry(offer.enquiryId) : undefined
    if (earlier) return { id: earlier.id, reference: earlier.reference }

    const product = offer.quoteProductSlug ? findProduct(offer.quoteProductSlug) : undefined
    const items = product ? [{ product: product.id }] : []
    const message = `${quoteQuestions(messages)}Please call me back. I am in ${visitor.location}.`
    const language = languageOfScript(offer.content) ?? pageLanguage
    const { id, reference } = joinOrStartEnquiry(visitor, { kind: 'call', items, message, language }, spend)
    db().update(chatMessages).set({ enquiryId: id }).where(eq(chatMessages.id, messageId)).run()
    return { id, reference }
  })
}
