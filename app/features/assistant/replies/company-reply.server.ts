// Replies from the company profile and the FAQ.
import type { Source } from '~/features/assistant/answer'
import type { LanguageCode } from '~/features/assistant/languages/language'
import { LANGUAGES, say, translationLanguageOf } from '~/features/assistant/languages/languages'
import type { KeyIn } from '~/features/assistant/topics/built-in-topics'
import { type Company, postalAddress, type Question as FaqEntry } from '~/features/company/company'
import { readCompany } from '~/features/company/company.server'
import { describeOpeningHours, openingAt } from '~/features/company/hours-text.server'
import { DAY_NAMES } from '~/features/company/opening-hours'
import { PATHS } from '~/lib/paths'
import { textsIn } from '~/texts/texts.server'
import { lines, type Reply } from './reply'

const CONTACT_PAGE: Source = { type: 'page', title: 'Contact Us', url: PATHS.contact }
const ABOUT_PAGE: Source = { type: 'page', title: 'About Us', url: PATHS.about }

const labelled = (rows: [string, string][]): string[] =>
  rows.flatMap(([label, value]) => (value ? [`${label}: ${value}`] : []))

export function hoursLines({ openingHours }: Company, language: LanguageCode): string[] {
  const days = LANGUAGES[language].days.split(' ')
  const translate = (range: string): string => {
    const [from = '', to] = range.split(' to ').map((end) => days[DAY_NAMES.indexOf(end)] ?? end)
    return to ? say(language, 'range', { from, to }) : from === 'Closed' ? say(language, 'closed') : from
  }
  return describeOpeningHours(openingHours).map((row) => `${translate(row.days)}: ${translate(row.hours)}`)
}

export function contactLines({ phones, whatsapp, emails }: Company, language: LanguageCode): string[] {
  return labelled([
    [say(language, 'phone'), phones.join(', ')],
    ['WhatsApp', whatsapp],
    [say(language, 'email'), emails.join(', ')],
  ])
}

export function licenceLines({ gstin, drugLicence }: Company, language: LanguageCode): string[] {
  return labelled([
    ['GSTIN', gstin],
    [say(language, 'licence'), drugLicence],
  ])
}

function openNowLine({ openingHours }: Company, language: LanguageCode): string {
  const opening = openingAt(openingHours, new Date())
  if (!opening) return ''
  if (opening.isOpen) return say(language, 'openNow', { time: opening.until })
  const { daysAhead, weekday, at } = opening
  const day =
    daysAhead < 2
      ? say(language, daysAhead === 0 ? 'today' : 'tomorrow')
      : LANGUAGES[language].days.split(' ')[weekday]
  return say(language, 'closedNow', { day: day ?? '', time: at })
}

export function notRecordedReply(language: LanguageCode): Reply {
  return { text: say(language, 'notRecorded'), action: 'callback', isUnanswered: true }
}

/** The entry's question is quoted too, since the visitor worded theirs otherwise and a bare "Yes" could mislead. */
export function faqReply(entry: FaqEntry, language: LanguageCode): Reply {
  const at = readCompany().faq.findIndex(({ question }) => question === entry.question)
  const { question, answer } = readCompany(translationLanguageOf(language)).faq[at] ?? entry
  return { text: lines(say(language, 'fromFaq'), `“${question}”`, answer), pages: [CONTACT_PAGE] }
}

export function companyReply(
  key: Exclude<KeyIn<'company'>, 'catalogue'>,
  company: Company,
  language: LanguageCode,
): Reply {
  const fact = (heading: string | null, facts: string[], page = CONTACT_PAGE): Reply =>
    facts.some(Boolean) ? { text: lines(heading, ...facts), pages: [page] } : notRecordedReply(language)
  const year = String(company.foundingYear)
  const labels = textsIn(translationLanguageOf(language)).about
  switch (key) {
    case 'callMe':
    case 'complaint':
      return {
        text: say(language, 'callback', { phone: company.phones[0] ?? company.whatsapp }),
        action: 'callback',
      }
    case 'hours':
      return fact(say(language, 'hours'), [...hoursLines(company, language), openNowLine(company, language)])
    case 'openNow':
      // A model is not told the time.
      return { ...fact(null, [openNowLine(company, language)]), isFixed: true }
    case 'address':
      return fact(null, [say(language, 'address', { address: postalAddress(company) })])
    case 'contact':
      return fact(say(language, 'contact'), contactLines(company, language))
    case 'licence':
      return fact(null, licenceLines(company, language), ABOUT_PAGE)
    case 'about':
      return fact(
        say(language, 'fromProfile', { company: company.name }),
        [
          company.blurb,
          ...labelled([
            [labels.established, company.blurb.includes(year) ? '' : year],
            [labels.founder, company.director],
          ]),
        ],
        ABOUT_PAGE,
      )
  }
}
