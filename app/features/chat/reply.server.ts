import type { Answer, ChatTurn } from '~/features/assistant/answer'
import type { Language } from '~/lib/language'
import { HISTORY_LENGTH, type Reply } from './chat'
import type { SpendEnquiry } from './chat-enquiry.server'
import type { AskInput } from './chat-schema'
import { findOwnReply, latestMessages, recordQuestion } from './messages.server'
import { cardsFor } from './own-conversation.server'
import { countModelCall, recordProviderOutcome } from './provider-status.server'
import type { Visitor } from './visitors.server'

export type Streaming = { signal?: AbortSignal; onSentence?: (sentence: string) => void }

function historyFor({ query, chatHistory }: AskInput, visitor: Visitor | undefined): ChatTurn[] {
  const all: ChatTurn[] = chatHistory ?? (visitor ? latestMessages(visitor, HISTORY_LENGTH + 1) : [])
  const last = all.at(-1)
  // A client that saves first has the question in its history already.
  const earlier = last?.role === 'user' && last.content === query ? all.slice(0, -1) : all
  return earlier.slice(-HISTORY_LENGTH).flatMap((turn): ChatTurn | [] => {
    const { role, content } = turn
    if (role === 'user' || !visitor) return { role, content }
    // A reply that we never gave is dropped, because a model would take it for its own words.
    const stored = 'subject' in turn ? turn : findOwnReply(visitor, content)
    return stored ? { role, content, subject: stored.subject, action: stored.action } : []
  })
}

/** Starts training the topic index, so that the next question need not wait for it. */
export function prepareAssistant(): void {
  import('~/features/assistant/topics/topics.server')
    .then(({ readWordCounts, readTopicIndex }) => readWordCounts().then(readTopicIndex))
    // The next question meets the same failure, and reports it.
    .catch(() => {})
}

/** Answers and stores both sides. Without a visitor, the built-in answerer replies and nothing is stored. */
export async function replyTo(
  input: AskInput & { requestKey?: string; pageLanguage?: Language },
  visitor: Visitor | undefined,
  spendEnquiry: SpendEnquiry,
  streaming: Streaming = {},
): Promise<Reply> {
  // The assistant is loaded on first use, because its word lists take time and memory to prepare.
  const { answerQuestion } = await import('~/features/assistant/answer-question.server')
  const { recordAnswer } = await import('./record-answer.server')
  const history = historyFor(input, visitor)
  const questionId = visitor && (await recordQuestion(visitor, input.query, 'ask', input.requestKey))
  const given = await answerQuestion({
    query: input.query,
    history,
    pageLanguage: input.pageLanguage,
    useModel: visitor !== undefined,
    sendsWishes: visitor !== undefined,
    personalDetails: visitor ?? null,
    countModelCall,
    ...streaming,
  })
  const { answer: final, messageId } =
    visitor && questionId
      ? await recordAnswer(
          visitor,
          { id: questionId, content: input.query, pageLanguage: input.pageLanguage },
          given,
          spendEnquiry,
        )
      : { answer: given, messageId: null }
  await recordProviderOutcome(given)

  const { answer, outcome, suggestions, sources, action, quoteProduct } = final
  return {
    messageId,
    answer,
    outcome,
    suggestions,
    sources,
    action,
    cards: cardsFor(sources, input.pageLanguage ?? 'en'),
    quoteProduct: quoteProduct && { slug: quoteProduct.slug, name: quoteProduct.name },
  }
}

/** Answers for staff with the built-in answerer, because a model's call would be paid for. Nothing is stored. */
export async function previewAnswer(query: string): Promise<Answer> {
  const { answerQuestion } = await import('~/features/assistant/answer-question.server')
  return answerQuestion({ query, history: [], useModel: false, personalDetails: null, countModelCall })
}
