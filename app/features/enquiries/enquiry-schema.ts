import { z } from 'zod/v4'
import { LANGUAGES } from '~/lib/language'
import { phoneDigits } from '~/lib/phone'
import { contactLine, EMAIL_PATTERN, line, text } from '~/lib/text-fields'
import { ENTERED_SOURCES } from './enquiry'
import { MAX_ITEM_LENGTH, MAX_ITEMS, MAX_QUANTITY_LENGTH } from './enquiry-item'

const MIN_MESSAGE_LENGTH = 10
const SHORT_NAME = 'Name must be at least 2 characters'
const SHORT_MESSAGE = 'Message must be at least 10 characters'
const BAD_EMAIL = 'Please enter a valid email address'
const BAD_PHONE = 'Please enter a valid phone number'
const NO_SUBJECT = 'Please select a subject'

const isPhone = (typed: string): boolean => phoneDigits(typed).length >= 10

function phone(message: string): z.ZodString {
  return contactLine('Phone number', 40, message).refine(isPhone, message)
}

export const quantitySchema = line('Quantity', MAX_QUANTITY_LENGTH)
export const itemTextSchema = line('A line', MAX_ITEM_LENGTH)

const item = z
  .object(
    {
      product: z.union([z.int(), line('Product', 200)], 'Product must be an id or a slug').nullish(),
      text: itemTextSchema.nullish(),
      quantity: quantitySchema.nullish(),
    },
    'Each line needs a product or a text',
  )
  .refine(({ product, text }) => Boolean(product) || Boolean(text), 'Each line needs a product or a text')

export type ItemInput = z.output<typeof item>

export const senderSchema = z.object({
  name: line('Name', 120, SHORT_NAME).min(2, SHORT_NAME),
  email: contactLine('Email', 254, BAD_EMAIL)
    .refine((typed) => typed === '' || EMAIL_PATTERN.test(typed), BAD_EMAIL)
    .nullish(),
  phone: phone('Phone number must be at least 10 digits'),
  company: line('Company', 200).nullish(),
  town: line('Town', 120).nullish(),
  language: z.enum(LANGUAGES, 'Language must be en, hi or te').nullish(),
  message: text('Message', 5000).nullish(),
  /** This honeypot field is hidden from people. Robots fill it, and so does some browsers' autofill. */
  website: z.unknown().optional(),
})

const fields = senderSchema.extend({
  phone: contactLine('Phone number', 40, BAD_PHONE)
    .refine((typed) => typed === '' || isPhone(typed), BAD_PHONE)
    .nullish(),
  subject: line('Subject', 300).nullish(),
  /** The product is given by its id or its slug, and `quantity` belongs to it. */
  product: line('Product', 200).nullish(),
  quantity: quantitySchema.nullish(),
  items: z
    .array(item, 'Items must be a list')
    .max(MAX_ITEMS, `A list can have at most ${MAX_ITEMS} lines`)
    .nullish(),
})

export type EnquiryInput = z.output<typeof fields>

/** A rule across fields runs even when a field has failed, so that the visitor is told everything at once. */
function rule(field: string, error: string, holds: (input: EnquiryInput) => unknown) {
  return z.refine<EnquiryInput>((input) => Boolean(holds(input)), {
    path: [field],
    error,
    when: ({ issues }) =>
      issues.every(({ path = [] }) => path.length > 0 && path[0] !== field && path[0] !== 'items'),
  })
}

const canBeAnswered = rule('email', BAD_EMAIL, ({ email, phone }) => email || phone)
const saysWhat = ({ message, items }: EnquiryInput): boolean =>
  (message?.length ?? 0) >= MIN_MESSAGE_LENGTH || Boolean(items?.length)

const home = fields.check(canBeAnswered, rule('message', SHORT_MESSAGE, saysWhat))

const contact = fields
  .extend({ phone: phone(BAD_PHONE), subject: line('Subject', 300, NO_SUBJECT).min(1, NO_SUBJECT) })
  .check(canBeAnswered, rule('message', SHORT_MESSAGE, saysWhat))

const quote = fields.extend({ phone: senderSchema.shape.phone }).check(
  canBeAnswered,
  rule(
    'message',
    'Please provide some details about your requirements',
    (input) => input.product || saysWhat(input),
  ),
)

/** Staff may be as brief as they like, and what they enter is never spam. */
export const enteredEnquirySchema = fields
  .omit({ website: true })
  .extend({ source: z.enum(ENTERED_SOURCES, 'Source must be phone, whatsapp or other') })
  .check(
    rule('phone', 'Please enter a phone number or an email address', ({ email, phone }) => email || phone),
  )

export type EnteredEnquiry = z.output<typeof enteredEnquirySchema>

export const enquiryForms = { home, contact, quote }
export type EnquiryFormName = keyof typeof enquiryForms

/** The API takes the bodies of all three forms at one address, and tells them apart by their subject. */
export function formOfPayload({ subject }: Record<string, unknown>): EnquiryFormName {
  if (typeof subject === 'string' && subject.trim().startsWith('Quote Request')) return 'quote'
  return (subject ?? null) === null ? 'home' : 'contact'
}
