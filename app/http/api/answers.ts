// These schemas describe the API's answers. `satisfies` keeps each one from promising less than the code gives.
import { z } from 'zod/v4'
import type { ActivityEntry } from '~/features/activity/activity.server'
import { ROLES } from '~/features/auth/staff'
import type { Backup } from '~/features/backups/backup-store.server'
import type { BlogCategory, PostJson } from '~/features/blog/post'
import type { Category } from '~/features/catalogue/category'
import { productAnswerShape } from '~/features/catalogue/product-schema'
import { TRANSLATED_CATEGORY_FIELDS } from '~/features/catalogue/translated-fields'
import type { Suggestion } from '~/features/catalogue/use-suggestions'
import { replySchema } from '~/features/chat/chat-schema'
import { stageSchema } from '~/features/enquiries/change-schema'
import type { EnquiryJson } from '~/features/enquiries/enquiry'
import type { EnquiryEvent } from '~/features/enquiries/timeline.server'
import type { StoredEntry } from '~/features/guide/manage-entries.server'
import type { MediaItem } from '~/features/media/media'
import type { Member } from '~/features/team/member'
import type { Testimonial } from '~/features/testimonials/testimonials.server'
import { translationsAnswer } from '~/features/translations/translation-schema'
import { LANGUAGES } from '~/lib/language'

const id = z.int()
const text = z.string()
const maybe = text.nullable()
const texts = z.array(text)
const time = z.string().meta({ format: 'date-time' })
const kept = { id, revision: z.int(), createdAt: time, updatedAt: time }

export const failure = z.object({ message: text, errors: z.record(text, texts) })
export const confirmation = z.object({ message: text })

export const product = z.object({
  ...kept,
  slug: text,
  ...productAnswerShape,
  categorySlug: text,
  categoryColor: text,
  isCloseMatch: z
    .boolean()
    .optional()
    .describe('In search results: the product does not hold the words as typed.'),
  warning: text.optional().describe('In admin calls: the product names a banned substance.'),
})

export const suggestion = z.object({
  slug: text,
  name: text,
  detail: text,
  isClose: z.boolean(),
}) satisfies z.ZodType<Suggestion>

export const productCategory = z.object({
  id,
  slug: text,
  name: text,
  description: text,
  imageUrl: maybe,
  bgColor: text,
  textColor: text,
  translations: translationsAnswer(TRANSLATED_CATEGORY_FIELDS),
}) satisfies z.ZodType<Category>

export const htmlWarnings = {
  warnings: z
    .array(z.object({ field: text, message: text }))
    .optional()
    .describe('What was left out of the HTML that was sent. Absent if nothing was.'),
}

export const post = z.object({
  ...kept,
  slug: text,
  title: text,
  excerpt: text,
  content: text.describe('Sanitised HTML.'),
  imageUrl: text,
  author: text,
  authorImageUrl: maybe,
  category: text,
  categorySlug: text,
  categoryColor: maybe,
  tags: texts,
  date: time,
  isPublished: z.boolean(),
}) satisfies z.ZodType<PostJson>

export const blogCategory = z.object({
  id,
  name: text,
  slug: text,
  description: text,
}) satisfies z.ZodType<BlogCategory>

const guideText = z.object({ title: text, answer: text, callVet: text, examples: texts })

export const guideEntry = guideText.extend({
  ...kept,
  slug: text,
  subject: text,
  translations: z.object({ hi: guideText.optional(), te: guideText.optional() }),
  needs: texts,
  sources: z.array(z.object({ name: text, url: text })),
  isPublished: z.boolean(),
  origin: z.enum(['supplied', 'edited', 'staff']).describe('An upgrade corrects only a supplied entry.'),
}) satisfies z.ZodType<Omit<StoredEntry, 'isSample' | 'deletedAt'>>

export const testimonial = z.object({
  id,
  name: text,
  position: text,
  content: text,
  rating: z.int(),
  avatarUrl: maybe,
}) satisfies z.ZodType<Testimonial>

export const submission = z.object({
  id,
  reference: text,
  name: text,
  email: text,
  phone: maybe,
  company: maybe,
  town: maybe,
  language: z.enum(LANGUAGES),
  subject: text,
  message: text,
  source: text,
  productId: id.nullable(),
  productName: maybe,
  items: z.array(
    z.object({
      productId: id.nullable(),
      name: text,
      code: maybe,
      packaging: maybe,
      make: maybe,
      quantity: maybe,
    }),
  ),
  status: z.enum(['pending', 'resolved', 'spam']),
  isResolved: z.boolean(),
  stage: stageSchema,
  assigneeId: id.nullable(),
  assigneeName: maybe,
  followUpOn: z.iso.date().nullable(),
  amount: z.number().nullable(),
  lostReason: maybe,
  revision: z.int(),
  firstContactAt: time.nullable(),
  closedAt: time.nullable(),
  notes: text,
  createdAt: time,
}) satisfies z.ZodType<Omit<EnquiryJson, 'source'>>

export const enquiryEvent = z.object({
  id,
  kind: z.enum(['note', 'stage', 'assignee', 'followUp', 'amount', 'spam', 'addition', 'entered']),
  actorId: id.nullable(),
  actorName: maybe,
  value: maybe,
  text,
  createdAt: time,
}) satisfies z.ZodType<EnquiryEvent>

export const submissionWithEvents = submission.extend({ events: z.array(enquiryEvent) })

export const chatMessage = z.object({
  id,
  role: z.enum(['user', 'assistant']),
  content: text,
  timestamp: time,
  deviceId: id.nullable(),
  isOtherDevice: z.boolean(),
  answerer: z.enum(['safety', 'built-in', 'model']).nullable(),
  ...replySchema.pick({ sources: true, action: true, suggestions: true }).shape,
  outcome: replySchema.shape.outcome.nullable(),
  subject: z.object({ topicKey: text.nullable(), productIds: z.array(id) }).nullable(),
  isHelpful: z.boolean().nullable(),
  enquiryId: id.nullable(),
  isUnanswered: z.boolean(),
})
const chatDevice = z.object({
  id,
  isOtherDevice: z.boolean(),
  name: text,
  mobileNumber: text,
  location: text,
  registeredAt: time,
})
export const chatUser = z.object({
  id,
  name: text,
  mobileNumber: text,
  location: text,
  firstVisitAt: time,
  lastVisitAt: time,
})

export const mediaItem = z.object({
  id,
  name: text,
  url: text,
  type: z.enum(['image', 'document', 'other']),
  size: z.int(),
  width: z.int().nullable(),
  height: z.int().nullable(),
  uploadedAt: time,
}) satisfies z.ZodType<MediaItem>

export const backup = z.object({
  id: text,
  kind: z.enum(['daily', 'manual', 'upgrade']),
  createdAt: time,
  size: z.int(),
}) satisfies z.ZodType<Backup>

export const member = z.object({
  id,
  username: text,
  name: text,
  role: z.enum(ROLES),
  isActive: z.boolean(),
  revision: z.int(),
  openEnquiries: z.int().describe('How many pending enquiries are assigned to them.'),
}) satisfies z.ZodType<Member>

export const activityEntry = z.object({
  id,
  staffId: id.nullable().describe('This is null for what was done with the roost command.'),
  staffName: maybe,
  text,
  times: z.int().describe('How often it was done in a row.'),
  doneAt: time,
}) satisfies z.ZodType<ActivityEntry>

const importNotice = z.object({ message: text, rows: z.array(z.int()) })

export const importSummary = z.object({
  created: z.int(),
  updated: z.int(),
  unchanged: z.int(),
  skipped: z.array(z.object({ row: z.int(), reason: text })),
  errors: z.array(z.object({ row: z.int(), message: text })),
  newCategories: z.array(text),
  warnings: z.array(importNotice),
  notices: z.array(importNotice),
  defaults: z.array(importNotice),
})

export const personalData = z.object({
  contact: text,
  contacts: z.array(text),
  linkedContacts: z
    .array(text)
    .describe('Other contacts in these records that have further records. Add one with `also`.'),
  fingerprint: text,
  enquiries: z.array(
    submissionWithEvents.extend({
      unsentAlerts: z.array(z.object({ kind: text, addition: text, createdAt: text })),
    }),
  ),
  chats: z.array(chatUser.extend({ devices: z.array(chatDevice), messages: z.array(chatMessage) })),
  quoteLists: z.array(
    z.object({
      id: z.int(),
      updatedAt: text,
      unsentLines: z.array(z.object({ name: text, quantity: text.nullable() })),
    }),
  ),
  taughtQuestions: z.array(z.object({ id: z.int(), question: text, topicKey: text, createdAt: text })),
  searches: z.array(z.object({ key: text, text, count: z.int(), lastSearchedAt: text })),
})

/** Settings are answered in the shape in which they are changed. */
export function storedSettings(changes: z.ZodObject): z.ZodObject {
  return changes.omit({ expectedRevision: true }).extend({ revision: z.int() })
}

/** The product schema also takes the form's rows of specifications, but scripts are told only of the map. */
export const specificationsAsMap = {
  specifications: product.shape.specifications.optional(),
  translations: product.shape.translations.optional(),
}
