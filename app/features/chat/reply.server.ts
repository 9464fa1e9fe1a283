import type { ChatTurn } from '~/features/assistant/answer'
import { HISTORY_LENGTH, type Reply } from './chat'
import type { AskInput } from './chat-schema'
import { findOwnReply, latestMessages, recordAnswer, recordQuestion } from './messages.server'
import { cardsFor } from './own-conversation.server'
import { countModelCall, recordProviderOutcome } from './provider-status.server'
import type { Visitor } from './visitors.server'

export type Streaming = { signal?: AbortSignal; onSentence?: (sentence: string) => void }

function historyFor({ query, chatHistory }: AskInput, visitor: Visitor | undefined): ChatTurn[] {
  const all = chatHistory ?? (visitor ? latestMessages(visitor, HISTORY_LENGTH + 1) : [])
  const last = all.at(-1)
  // A client that saves first has the question in its history already.
  const earlier = last?.role === 'user' && last.content === query ? all.slice(0, -1) : all
  return (
    earlier
      .slice(-HISTORY_LENGTH)
      // A model would take a made-up reply for its own words.
      .filter(
        ({ role, content }) => role === 'user' || !visitor || !chatHistory || findOwnReply(visitor, content),
      )
      .map(({ role, content }) => ({ role, content }))
  )
}

/** Answers and stores both sides. Without a visitor, the built-in answerer replies and nothing is stored. */
export async function replyTo(
  input: AskInput,
  visitor: Visitor | undefined,
  streaming: Streaming = {},
): Promise<Reply> {
  // Its word lists take time and memory to prepare.
  const { answerQuestion } = await import('~/features/assistant/answer-question.server')
  const history = historyFor(input, visitor)
  const questionId = visitor && (await recordQuestion(visitor, input.query, 'ask'))
  const given = await answerQuestion({
    query: input.query,
    history,
    useModel: visitor !== undefined,
    personalDetails: visitor ?? null,
    countModelCall,
    ...streaming,
  })
  const messageId = visitor && questionId ? await recordAnswer(visitor, questionId, given) : null
  await recordProviderOutcome(given)

  const { answer, sources, action, quoteProduct } = given
  return {
    messageId,
    answer,
    sources,
    action,
    cards: cardsFor(sources),
    quoteProduct: quoteProduct && { slug: quoteProduct.slug, name: quoteProduct.name },
  }
}
