// These schemas describe the bodies of the chat's calls and of their answers.
import { z } from 'zod/v4'
import { phoneDigits } from '~/lib/phone'
import { line, text } from '~/lib/text-fields'
import type { OwnConversation, Reply } from './chat'

const MAX_QUESTION_LENGTH = 2000
/** A reply may quote several of staff's texts. */
const MAX_REPLY_LENGTH = 20_000
const NO_MESSAGE = 'Please type a message'

function required(label: string, max: number): z.ZodString {
  const missing = `${label} is required`
  return line(label, max, missing).min(1, { error: missing, abort: true })
}

function recordId(name: string): z.ZodCoercedNumber {
  const message = `${name} must be a whole number above 0`
  return z.coerce.number(message).int(message).positive(message)
}

const role = z.enum(['user', 'assistant'], 'Role must be user or assistant')
const question = text('Message', MAX_QUESTION_LENGTH, NO_MESSAGE).min(1, NO_MESSAGE)
const anyMessage = text('Message', MAX_REPLY_LENGTH, NO_MESSAGE)

/** GET /api/chat/user-exists */
export const userExistsQuerySchema = z.object({ mobile: required('Mobile number', 40) })
export const userExistsSchema = z.object({ exists: z.boolean(), id: z.int().optional() })

/** POST /api/chat/register-user and PATCH /api/chat/update-visit/{id} */
export const registrationSchema = z.object({
  name: required('Name', 120),
  // Staff could neither call nor find and erase anything shorter.
  mobileNumber: required('Mobile number', 40).refine(
    (typed) => phoneDigits(typed).length >= 10,
    'Phone number must be at least 10 digits',
  ),
  location: required('Location', 200),
})
export const visitorSchema = z.object({
  id: z.int(),
  name: z.string(),
  mobileNumber: z.string(),
  location: z.string(),
})

/** POST /api/chat/save-message */
export const saveMessageSchema = z
  .object({
    userId: recordId('userId'),
    role,
    content: anyMessage.min(1, NO_MESSAGE),
    timestamp: z.unknown().optional().describe("Ignored: the server's clock is used."),
  })
  .refine(({ role, content }) => role === 'assistant' || content.length <= MAX_QUESTION_LENGTH, {
    path: ['content'],
    error: 'Message must be at most 2,000 characters',
  })

/** This is the answer of save-message. */
export const storedSchema = z.object({ id: z.int() })
export const callBackAnswerSchema = storedSchema.extend({ reference: z.string() })

/** POST /api/assistant/chat */
export const askSchema = z.object({
  query: question,
  chatHistory: z
    .array(z.object({ role, content: anyMessage }), 'chatHistory must be a list of messages')
    .nullish()
    .describe('Oldest first; the last five are read. If absent, the stored conversation is used.'),
})

const source = z.object({ type: z.enum(['product', 'post', 'page']), title: z.string(), url: z.string() })
const product = z.object({
  id: z.int(),
  slug: z.string(),
  name: z.string(),
  composition: z.string().nullable(),
  make: z.string().nullable(),
  packaging: z.string().nullable(),
  imageUrl: z.string().nullable(),
  category: z.object({ slug: z.string(), name: z.string(), bgColor: z.string(), textColor: z.string() }),
})

export const replySchema = z.object({
  messageId: z.int().nullable(),
  answer: z.string(),
  outcome: z
    .enum(['answered', 'unsure', 'unanswered', 'safety'])
    .describe('`unanswered` is also given when our records hold only a part of the answer.'),
  suggestions: z
    .array(z.string())
    .max(3)
    .describe("Questions to offer. Each, sent as a query, gets its topic's answer."),
  sources: z.array(source),
  action: z.enum(['quote', 'callback']).nullable(),
  cards: z.array(
    source.extend({
      product: product.extend({ localName: z.string().optional() }).optional(),
      imageUrl: z.string().optional(),
      isGuideEntry: z.boolean().optional(),
    }),
  ),
  quoteProduct: product.pick({ slug: true, name: true }).nullable(),
}) satisfies z.ZodType<Reply>

/** GET /api/chat/conversation */
export const conversationSchema = z.object({
  visitor: visitorSchema.nullable(),
  messages: z.array(
    replySchema.omit({ answer: true, sources: true }).extend({
      role,
      content: z.string(),
      outcome: replySchema.shape.outcome.nullable(),
      isHelpful: z.boolean().nullable(),
      isCallbackRequested: z.boolean(),
      reference: z.string().nullable(),
      requestKey: z.string().nullable().describe('The Idempotency-Key that a question was asked with.'),
      isAnswered: z.boolean(),
    }),
  ),
  aiProviderNotice: z.string(),
}) satisfies z.ZodType<OwnConversation>

/** POST /api/chat/call-back takes the reply that offered it. */
export const callBackSchema = z.object({ messageId: recordId('messageId') })

const NOT_A_MARK = 'isHelpful must be true or false'

/** POST /api/chat/feedback */
export const feedbackSchema = z.object({ messageId: recordId('messageId'), isHelpful: z.boolean(NOT_A_MARK) })
export const plainFeedbackSchema = feedbackSchema.extend({ isHelpful: z.stringbool(NOT_A_MARK) })

/** The plain page takes a first message together with the details. */
export const plainRegistrationSchema = registrationSchema.extend({
  query: text('Message', MAX_QUESTION_LENGTH).optional(),
})

export type AskInput = z.output<typeof askSchema>
