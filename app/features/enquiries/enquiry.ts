import { formatDateAndTime } from '~/lib/dates'
import { LANGUAGE_NAMES } from '~/lib/language'
import { withAsciiDigits } from '~/lib/phone'
import type { EnquiryRow, EnquirySource } from '~db/schema/enquiries'
import type { EnquiryItem } from './enquiry-item'
import { SUBJECTS } from './enquiry-texts'

export type Enquiry = Omit<EnquiryRow, 'fingerprint' | 'requestKey'> & {
  items: EnquiryItem[]
  assigneeName: string | null
}

export type StoredEnquiry = Pick<Enquiry, 'id' | 'reference'>

export type EnquiryJson = Omit<Enquiry, 'phoneKey'> & { isResolved: boolean }

export function enquiryJson({ phoneKey, ...enquiry }: Enquiry): EnquiryJson {
  return { ...enquiry, isResolved: enquiry.status === 'resolved' }
}

/** The contact form stores its subject as the option's value, as the API takes it. */
export function subjectLabel(subject: string): string {
  return SUBJECTS.get(subject) ?? subject
}

export const SOURCES: Record<EnquirySource, string> = {
  home: 'Home page form',
  contact: 'Contact form',
  quote: 'Quote form',
  list: 'Quote list',
  chat: 'Chat assistant',
  api: 'API',
  phone: 'Phone call',
  whatsapp: 'WhatsApp',
  other: 'Other',
}

/** Staff enter the enquiries that come in these ways. */
export const ENTERED_SOURCES = ['phone', 'whatsapp', 'other'] as const

/** Staff are told the language only when they should call back in another than English. */
export function languageToNote(language: Enquiry['language']): string | null {
  return language === 'en' ? null : LANGUAGE_NAMES[language]
}

/** The number is stored as it was typed, but not all staff can read Hindi or Telugu digits. */
export function shownPhone({ phone }: Pick<Enquiry, 'phone'>): string | null {
  return phone && withAsciiDigits(phone)
}

/** Lists who sent the enquiry and when, leaving out the facts that it lacks. */
export function factsOf(enquiry: Enquiry): [label: string, value: string][] {
  return Object.entries({
    Reference: enquiry.reference,
    Name: enquiry.name,
    Company: enquiry.company,
    Email: enquiry.email,
    Phone: shownPhone(enquiry),
    Town: enquiry.town,
    Language: languageToNote(enquiry.language),
    Product: enquiry.items.length > 1 ? null : enquiry.productName,
    'Came from': SOURCES[enquiry.source],
    Date: formatDateAndTime(enquiry.createdAt),
  }).flatMap(([label, value]) => (value ? [[label, value]] : []))
}
