// A typed wish and its confirmation are stored in one transaction, so that no reply promises what was not sent.
import type { Answer } from '~/features/assistant/answer'
import { guideLanguageOf, say } from '~/features/assistant/languages/languages'
import { readCompany } from '~/features/company/company.server'
import { ExpectedError } from '~/lib/errors'
import type { Language } from '~/lib/language'
import { write } from '~db/connection'
import {
  type ChatEnquiry,
  joinEnquiry,
  joinOrStartEnquiry,
  QUOTED_MESSAGES,
  quoteQuestions,
  type SpendEnquiry,
} from './chat-enquiry.server'
import { insertAnswer, latestMessages } from './messages.server'
import type { Visitor } from './visitors.server'

const HEADINGS = { quote: 'Asks for a quotation', order: 'Wants to order', call: 'Asks for a call' }

type Asked = { id: number; content: string; pageLanguage?: Language }
type Recorded = { answer: Answer; messageId: number | null }

function sendToStaff(
  visitor: Visitor,
  { content, pageLanguage }: Asked,
  { wish, language }: Answer,
  spend: SpendEnquiry,
): ChatEnquiry | undefined {
  if (!wish)
    return joinEnquiry(visitor, { items: [], message: `Has changed their mind:\n– ${content}` }, spend)
  const earlier = latestMessages(visitor, QUOTED_MESSAGES).filter((message) => message.content !== content)
  const message = `${quoteQuestions(earlier)}${HEADINGS[wish.kind]}:\n– ${content}`
  // Someone who chose a Telugu page wants a call in Telugu, even if they typed a few words of English.
  const spoken = language === 'en' ? pageLanguage : guideLanguageOf(language)
  return joinOrStartEnquiry(visitor, { ...wish, message, language: spoken }, spend)
}

/** The buyer's own words are not repeated, because a model would later read them as the assistant's. */
function confirmed(given: Answer, { reference, isNew }: ChatEnquiry, visitor: Visitor): Answer {
  const { wish, language } = given
  const sent = say(language, isNew ? 'wishSent' : 'wishAdded', { reference })
  if (!wish)
    return { ...given, answer: sent, action: null, outcome: 'answered', suggestions: [], sources: [] }
  const confirmation = [
    sent,
    ...wish.items
      .filter(({ product }) => product)
      .map(({ text, quantity }) => `– ${text}${quantity && `: ${quantity}`}`),
    ...(wish.kind !== 'call' && wish.items.some(({ product }) => !product)
      ? [say(language, 'wishAsTyped')]
      : []),
    say(language, wish.kind === 'call' ? 'willCall' : 'willQuote', { phone: visitor.mobileNumber }),
  ]
  return { ...given, answer: `${confirmation.join('\n')}\n\n${given.answer}`.trim() }
}

function notSent(given: Answer): Answer {
  const { phones, whatsapp } = readCompany()
  const apology = say(given.language, 'wishNotSent', { phone: phones[0] ?? whatsapp })
  return { ...given, answer: apology, sources: [], action: given.wish ? 'callback' : null }
}

/** Stores a reply. A wish, or the taking back of one, is first passed to staff, and the reply says so. */
export async function recordAnswer(
  visitor: Visitor,
  question: Asked,
  given: Answer,
  spend: SpendEnquiry,
): Promise<Recorded> {
  const record = (answer: Answer, enquiryId?: number): Recorded => ({
    answer,
    messageId: insertAnswer(visitor, question, answer, enquiryId),
  })
  try {
    return await write(() => {
      if (!given.wish && !given.takesWishBack) return record(given)
      // The person may have been erased while the answer was made.
      if (latestMessages(visitor, 1).length === 0) return record(notSent(given))
      const enquiry = sendToStaff(visitor, question, given, spend)
      return enquiry ? record(confirmed(given, enquiry, visitor), enquiry.id) : record(given)
    })
  } catch (error) {
    if (!(error instanceof ExpectedError)) throw error
    return write(() => record(notSent(given)))
  }
}
