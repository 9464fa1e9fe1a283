// The built-in answerer: it words the decision in the visitor's language, quoting the evidence.
import type { Decision } from '~/features/assistant/decide'
import { say } from '~/features/assistant/languages/languages'
import type { Evidence } from '~/features/assistant/look-up/look-up.server'
import { namesSubstance, type Question } from '~/features/assistant/question.server'
import {
  type BuiltInKey,
  isAboutProduct,
  isIn,
  type KeyIn,
} from '~/features/assistant/topics/built-in-topics'
import type { Topic } from '~/features/assistant/topics/topic'
import { findTopic, readProfile } from '~/features/assistant/topics/topics.server'
import { productsById } from '~/features/catalogue/products-by-id.server'
import { findGuideEntryById } from '~/features/guide/guide.server'
import { companyReply, faqReply, notRecordedReply } from './company-reply.server'
import { guideReply, passageReply } from './guide-reply.server'
import { catalogueReply, listReply, productReply } from './product-reply.server'
import { joinReplies, type Reply } from './reply'

function unknownReply({ language }: Question): Reply {
  return { text: say(language, 'unknown'), action: 'callback', isUnanswered: true }
}

function smallTalkReply(key: KeyIn<'smallTalk'>, question: Question, { earlier }: Evidence): Reply {
  const { language } = question
  if (key === 'offSubject') return unknownReply(question)
  if (key === 'more') return { text: say(language, 'tellMeMore'), isFixed: true }
  // "Yes" takes up the quotation that the last reply offered. A reply that confirmed one has no action.
  if (key === 'yes' && question.history.at(-1)?.action !== null && isIn(earlier.topicKey, 'trade'))
    return {
      text: say(language, 'useButton'),
      action: 'quote',
      quoteProduct: productsById(earlier.productIds)[0],
    }
  if (key === 'yes' || key === 'no') return { text: say(language, 'anythingElse') }
  return { text: say(language, key, { assistant: readProfile().assistantName }) }
}

function builtInReply(key: BuiltInKey, question: Question, evidence: Evidence): Reply {
  const { language } = question
  if (isAboutProduct(key)) return productReply(key, question, evidence)
  if (isIn(key, 'smallTalk')) return smallTalkReply(key, question, evidence)
  if (key === 'catalogue') return catalogueReply(question)
  if (isIn(key, 'company')) return companyReply(key, readProfile(), language)
  if (key === 'liveBirds' || key === 'marketRates')
    return readProfile().saysWhatIsNotSold ? { text: say(language, key) } : notRecordedReply(language)
  if (isIn(key, 'notOurs')) {
    // Another company's catalogue may well list feeders, or medicines for cattle.
    const found = evidence.products
    if (found && found.by !== 'need') return listReply(question, found)
    if (key === 'equipment' && !readProfile().saysWhatIsNotSold) return notRecordedReply(language)
    return { text: say(language, key), action: 'callback', isUnanswered: true }
  }
  const entry = evidence.faqByTopic.get(key)
  if (entry) return faqReply(entry, language)
  return key === 'discount'
    ? productReply('price', question, { ...evidence, otherWords: [] })
    : notRecordedReply(language)
}

function topicReply(
  topic: Topic | undefined,
  question: Question,
  evidence: Evidence,
  options?: { isGuess: boolean },
): Reply {
  if (topic?.kind === 'built-in') return builtInReply(topic.key, question, evidence)
  if (topic?.kind === 'faq') return faqReply(topic.entry, question.language)
  const entry = topic && findGuideEntryById(topic.entryId)
  return entry ? guideReply(entry, question, evidence, options) : unknownReply(question)
}

/** Words what else a message with a wish asks, without the offer that its confirmation replaces. */
export function wordBesideWish(decision: Decision, question: Question, evidence: Evidence): Reply {
  const asked = [...(decision.kind === 'topic' ? [decision.topicKey] : []), ...evidence.alsoAsked]
  const others = asked.filter(
    (key) =>
      !isIn(key, 'trade', 'detail', 'smallTalk') && !['availability', 'callMe', 'complaint'].includes(key),
  )
  const hasProducts = namesSubstance(question.mentions) || (evidence.products?.by ?? 'search') !== 'search'
  const details = { ...evidence, alsoAsked: asked.filter((key) => isIn(key, 'detail')) }
  return joinReplies(
    [...new Set([...(hasProducts ? ['availability'] : []), ...others])].map((key) =>
      topicReply(findTopic(key), question, details),
    ),
  )
}

function unsureReply(topicKey: string | undefined, question: Question, evidence: Evidence): Reply {
  if (!topicKey) return { text: say(question.language, 'unsure'), action: 'callback' }
  const nearest = topicReply(findTopic(topicKey), question, evidence, { isGuess: true })
  return joinReplies([{ text: say(question.language, 'mayHelp'), action: 'callback' }, nearest])
}

export function wordReply(decision: Decision, question: Question, evidence: Evidence): Reply {
  const { passage, products, alsoAsked } = evidence
  if (decision.kind === 'unsure') return unsureReply(decision.topicKey, question, evidence)
  if (decision.kind === 'passage' && passage) return passageReply(passage, question)
  if (decision.kind !== 'topic') return unknownReply(question)

  const { topicKey } = decision
  const topic = findTopic(topicKey)
  const isOfCompany = topic?.kind === 'faq' || isIn(topicKey, 'company', 'policy', 'smallTalk')
  // "Can you send tylosin to Raipur?" asks about the product as well as about delivery.
  const alsoAboutProduct =
    isOfCompany && products?.by === 'name' ? [alsoAsked.find(isAboutProduct) ?? 'availability'] : []
  const others = alsoAsked.filter((key) => isIn(key, 'company', 'policy') && topic?.kind !== 'guide')
  const keys = new Set([...alsoAboutProduct, topicKey, ...others])
  return joinReplies([...keys].map((key) => topicReply(findTopic(key), question, evidence)))
}
