// Replies from the poultry guide and from articles.
import { guideLanguageOf, say } from '~/features/assistant/languages/languages'
import type { Evidence } from '~/features/assistant/look-up/look-up.server'
import type { Passage } from '~/features/assistant/look-up/passages.server'
import { type Question, tellsOfIllness } from '~/features/assistant/question.server'
import { guideTopicKey } from '~/features/assistant/topics/topic'
import { readProfile } from '~/features/assistant/topics/topics.server'
import { isAntibiotic } from '~/features/catalogue/antibiotics'
import type { Product } from '~/features/catalogue/product'
import { productsForEntry } from '~/features/guide/entry-products.server'
import { type GuideEntry, isAboutIllness, languagesOf, textIn } from '~/features/guide/guide'
import { guideEntryPath } from '~/lib/paths'
import { productLine } from './product-text.server'
import { lines, type Reply } from './reply'

const MAX_PRODUCTS = 3
/** A visitor who gets this entry may be offering us eggs or birds. */
const SELLING_SLUG = 'selling-eggs-and-birds'

/** Under an illness, a product would read as its cure, so only one that the visitor asked for is shown. */
function productsUnder(entry: GuideEntry, question: Question, { products: found }: Evidence): Product[] {
  if (tellsOfIllness(question) || (isAboutIllness(entry) && question.has('cause'))) return []
  if (found?.by === 'name' && !isAboutIllness(entry))
    return found.products.filter((product) => !isAntibiotic(product)).slice(0, MAX_PRODUCTS)
  const asked = entry.needs.filter((own) => question.mentions.needs.some(({ need }) => need === own))
  const needs = asked.length > 0 || isAboutIllness(entry) ? asked : entry.needs
  return productsForEntry({ ...entry, needs }, MAX_PRODUCTS)
}

/** A question in Latin-letter Hindi or Telugu gets the entry in that language's own script. A guess offers no product. */
export function guideReply(
  entry: GuideEntry,
  question: Question,
  evidence: Evidence,
  { isGuess = false } = {},
): Reply {
  const language = guideLanguageOf(question.language)
  const { title, answer, callVet } = textIn(entry, language)
  const products = isGuess ? [] : productsUnder(entry, question, evidence)
  const productLines = products.map((product) => productLine(product, ['pack'], language))
  const declinesOffer = entry.slug === SELLING_SLUG && readProfile().saysWhatIsNotSold
  return {
    text: [
      lines(title, answer.replace(/^- /gm, '– ')),
      declinesOffer && say(language, 'doNotBuy'),
      lines(callVet, say(language, 'generalGuidance')),
      products.length > 0 && lines(say(language, 'forNeed'), ...productLines),
    ]
      .filter(Boolean)
      .join('\n\n'),
    products,
    article: evidence.topics[0]?.key === guideTopicKey(entry.id) ? evidence.article : undefined,
    pages: [
      {
        type: 'page',
        title,
        url: guideEntryPath(entry.slug, languagesOf(entry).includes(language) ? language : 'en'),
      },
    ],
    guideRecord: lines(entry.title, entry.answer, entry.callVet),
    isFixed: declinesOffer || isAboutIllness(entry) || tellsOfIllness(question),
  }
}

export function passageReply({ article, text }: Passage, { language }: Question): Reply {
  return { text: lines(say(language, 'fromArticle', { title: article.title }), text), article }
}
