// These functions give a conversation as its visitor reads it.
import { findPost } from '~/features/blog/posts.server'
import { categoryIn, rowsIn } from '~/features/catalogue/in-language.server'
import { summaryOf } from '~/features/catalogue/product'
import { findProduct } from '~/features/catalogue/products.server'
import { aiProviderNotice } from '~/features/company/placeholders.server'
import { findEnquiry } from '~/features/enquiries/inbox.server'
import { findGuideEntry } from '~/features/guide/guide.server'
import type { Language } from '~/lib/language'
import { guideEntryPath, PATHS, productCategoryPath } from '~/lib/paths'
import { textsIn } from '~/texts/texts.server'
import type { ChatMessageRow, ChatSource } from '~db/schema/chat'
import type { Card, OwnConversation, ShownMessage } from './chat'
import { latestMessages } from './messages.server'
import { type Visitor, visitorJson } from './visitors.server'

const SHOWN_MESSAGES = 60

const isGuideSource = ({ url }: ChatSource): boolean => url.startsWith(guideEntryPath(''))

/** A farmer who has read the guide's answer can ask for a call by a tap, without knowing what to type. */
export function offersCallBack({ action, sources }: ChatMessageRow): boolean {
  return action !== null || sources.some(isGuideSource)
}

/** The assistant names our pages in English. */
function pageTitle({ title, url }: ChatSource, slug: string, language: Language): string {
  if (language === 'en') return title
  const { home, common, products } = textsIn(language)
  const titles = new Map<string, string>([
    [PATHS.about, home.aboutUs],
    [PATHS.contact, common.contactUs],
    [PATHS.products, products.all],
    [productCategoryPath(slug), categoryIn(language, { slug, name: title }).name],
  ])
  // A search is named after its drug, or else is "Products".
  return (
    titles.get(url) ?? (title === textsIn('en').frame.products ? textsIn(language).frame.products : title)
  )
}

/** Cards are made from today's records, so that what was renamed follows and what was unpublished goes. */
export function cardsFor(sources: ChatSource[], language: Language): Card[] {
  return sources.flatMap((source): Card | [] => {
    const slug = decodeURIComponent(source.url.replace(/#.*/, '').split('/').at(-1) ?? '')
    if (isGuideSource(source)) return findGuideEntry(slug) ? { ...source, isGuideEntry: true } : []
    if (source.type === 'page') return { ...source, title: pageTitle(source, slug, language) }
    if (source.type === 'post') {
      const post = findPost(slug)
      return post ? { ...source, title: post.title, imageUrl: post.imageUrl ?? undefined } : []
    }
    const product = findProduct(slug)
    return product
      ? { ...source, title: product.name, product: rowsIn(language, [summaryOf(product)])[0] }
      : []
  })
}

function shown(message: ChatMessageRow, language: Language): ShownMessage {
  const { id, role, content, outcome, suggestions, isHelpful, action, sources, quoteProductSlug, enquiryId } =
    message
  const product = quoteProductSlug ? findProduct(quoteProductSlug) : undefined
  // A reply to a typed wish makes no offer, and its text is the confirmation.
  const callBack = enquiryId !== null && offersCallBack(message) ? findEnquiry(enquiryId) : undefined
  return {
    messageId: id,
    role,
    content,
    outcome,
    suggestions,
    isHelpful,
    action,
    cards: cardsFor(sources, language),
    quoteProduct: product ? { slug: product.slug, name: product.name } : null,
    isCallbackRequested: callBack !== undefined,
    reference: callBack?.reference ?? null,
  }
}

export function readOwnConversation(visitor: Visitor | undefined, language: Language): OwnConversation {
  const messages = visitor ? latestMessages(visitor, SHOWN_MESSAGES) : []
  const answered = new Set(messages.map(({ questionId }) => questionId))
  return {
    visitor: visitor ? visitorJson(visitor) : null,
    messages: messages.map((message) => ({
      ...shown(message, language),
      requestKey: message.requestKey,
      isAnswered: answered.has(message.id),
    })),
    aiProviderNotice: aiProviderNotice(language),
  }
}
