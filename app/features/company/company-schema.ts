import { z } from 'zod/v4'
import { translationsSchema } from '~/features/translations/translation-schema'
import { phoneDigits } from '~/lib/phone'
import {
  expectedRevision,
  flag,
  list,
  number,
  orEmpty,
  requiredLine,
  requiredText,
  rows,
} from '~/lib/record-fields'
import { emailAddress, html, line, text } from '~/lib/text-fields'
import { notationOf, parseOpeningHours } from './opening-hours'
import { TRANSLATED_COMPANY_FIELDS } from './translated-fields'

const CONTACT_SEPARATOR = /[\r\n,;]/

function legalText(label: string): z.ZodString {
  const missing = `${label} is required`
  return html(label, 200_000, missing).min(1, missing)
}

export function phoneNumber(label: string): z.ZodString {
  return line(label, 40).refine(
    (typed) => typed === '' || phoneDigits(typed).length >= 10,
    `${label} must have at least 10 digits`,
  )
}

/**
 * The profile form posts a pair of times for each day, while the API and the SEO form send schema.org's
 * notation.
 */
function asNotation(value: unknown): unknown {
  const week = z
    .array(z.object({ opens: z.string(), closes: z.string() }))
    .length(7)
    .safeParse(value).data
  return week ? notationOf(week.map((hours) => (hours.opens || hours.closes ? hours : null))) : value
}

const BAD_HOURS =
  'Give an opening time and a later closing time for each open day, as in Mo-Fr 09:00-18:00, Sa 09:00-14:00'

export const MAX_FAQ_ENTRIES = 200
export const faqEntrySchema = z.object({
  question: requiredLine('Question', 300),
  answer: requiredText('Answer', 2000),
})

const point = z.object({ title: requiredLine('Title', 100), text: requiredText('Text', 600) })

export const placeFields = {
  streetAddress: requiredLine('Street address', 300),
  addressLocality: requiredLine('City', 100),
  addressRegion: orEmpty(line('State', 100)),
  postalCode: orEmpty(line('Postal code', 20)),
  addressCountry: requiredLine('Country code', 60),
  latitude: number('Latitude', -90, 90, 'decimal'),
  longitude: number('Longitude', -180, 180, 'decimal'),
}

type Place = z.output<z.ZodObject<typeof placeFields>>

export function placeOf(company: Place): Place {
  return Object.fromEntries(Object.entries(company).filter(([name]) => name in placeFields)) as Place
}

export const companyFields = {
  name: requiredLine('Company name', 120),
  shortName: requiredLine('Short name', 30),
  tagline: orEmpty(line('Tagline', 120)),
  director: orEmpty(line('Director', 120)),
  businessType: orEmpty(line('Business type', 200)),
  yearEstablished: number('Year established', 1800, 2200),
  foundingYear: number('Founding year', 1800, 2200),
  ...placeFields,
  phones: list('Phone numbers', phoneNumber('Each phone number'), 6, CONTACT_SEPARATOR).refine(
    (all) => all.length > 0,
    'Give at least one phone number',
  ),
  whatsapp: orEmpty(phoneNumber('WhatsApp number')),
  emails: list('Email addresses', emailAddress(), 6, CONTACT_SEPARATOR).refine(
    (all) => all.length > 0,
    'Give at least one email address',
  ),
  openingHours: z.preprocess(
    asNotation,
    line('Opening hours', 200, BAD_HOURS).refine(
      (notation) => notation === '' || parseOpeningHours(notation) !== null,
      BAD_HOURS,
    ),
  ),
  gstin: orEmpty(
    line('GSTIN', 30)
      .toUpperCase()
      .regex(/^([0-9A-Z]{15})?$/, 'GSTIN must be 15 letters and digits'),
  ),
  drugLicence: orEmpty(line('Drug licence', 200)),
  assistantName: requiredLine('Assistant name', 60),
  saysWhatIsNotSold: flag('saysWhatIsNotSold'),

  heroEyebrow: orEmpty(line('Line above the headline', 80)),
  heroTitle: requiredLine('Headline', 120),
  heroText: requiredText('Introduction', 400),
  claims: list('Claims', line('Each claim', 60), 6),
  blurb: requiredText('Short description', 400),
  storyTitle: requiredLine('Story heading', 120),
  story: orEmpty(text('Our story', 5000)),
  statistics: rows(
    'Statistics',
    z.object({ value: requiredLine('Figure', 20), label: requiredLine('Label', 60) }),
    8,
  ),
  mission: orEmpty(text('Mission', 600)),
  vision: orEmpty(text('Vision', 600)),
  coreValues: rows('Core values', point, 12),
  commitments: list('Commitments', line('Each commitment', 80), 12),
  sourcing: orEmpty(text('Sourcing and distribution', 1000)),
  management: rows('Management', point, 12),
  facilities: rows('Facilities', point, 12),
  faq: rows('FAQ', faqEntrySchema, MAX_FAQ_ENTRIES),

  privacyPolicy: legalText('Privacy policy'),
  termsOfService: legalText('Terms of service'),
  legalUpdatedOn: z.iso.date('Date must be a date such as 2026-12-25'),
}

/** Every field is optional, because each tab of the form posts only its own. */
export const companyChangesSchema = z
  .object({ ...companyFields, translations: translationsSchema(TRANSLATED_COMPANY_FIELDS), expectedRevision })
  .partial()

export type CompanyChanges = z.output<typeof companyChangesSchema>
