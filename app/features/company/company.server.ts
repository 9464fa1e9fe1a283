import { translatedValues } from '~/features/translations/read-translations.server'
import { type Language, languageOfScript } from '~/lib/language'
import { escapeMarkup } from '~/lib/markup'
import { untilChanged } from '~db/freshness'
import { readPreference } from '~db/preferences'
import { type Company, paragraphsOf } from './company'
import { translatableCompany } from './company-translations.server'
import { DEFAULT_FACTS } from './defaults/facts'
import privacyPolicy from './defaults/privacy-policy.html?raw'
import termsOfService from './defaults/terms-of-service.html?raw'
import { DEFAULT_TEXTS } from './defaults/texts'
import { citesTooFewYears, currentYear, fillPlaceholders } from './placeholders.server'

export const DEFAULT_COMPANY: Company = {
  ...DEFAULT_FACTS,
  ...DEFAULT_TEXTS,
  privacyPolicy: privacyPolicy.trim(),
  termsOfService: termsOfService.trim(),
  legalUpdatedOn: '2025-05-13',
}

/** Reads the profile as staff edit it, with its placeholders unfilled. */
export function readStoredCompany(): Company {
  return readPreference('company', DEFAULT_COMPANY)
}

export function mapStrings<Value>(value: Value, change: (text: string) => string): Value {
  if (typeof value === 'string') return change(value) as Value
  if (Array.isArray(value)) return value.map((item: unknown) => mapStrings(item, change)) as Value
  if (typeof value !== 'object' || value === null) return value
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, mapStrings(item, change)]),
  ) as Value
}

function withoutTooFewYears(company: Company): Company {
  const isShown = (entry: unknown): boolean => !citesTooFewYears(entry, company)
  const { heroEyebrow, claims, statistics, story } = company
  return {
    ...company,
    heroEyebrow: isShown(heroEyebrow) ? heroEyebrow : '',
    claims: claims.filter(isShown),
    statistics: statistics.filter(isShown),
    story: paragraphsOf(story).filter(isShown).join('\n\n'),
  }
}

/** A row that has no translation stays in English among those that have. */
function translated(company: Company, language: Language): Company {
  if (language === 'en') return company
  const values = Object.entries(translatedValues(translatableCompany(company), language)).map(
    ([field, value]) => {
      const english = company[field as keyof Company]
      const rows =
        Array.isArray(value) && Array.isArray(english) && value.map((row: unknown, at) => row ?? english[at])
      return [field, rows || value] as const
    },
  )
  return { ...company, ...Object.fromEntries(values) }
}

function fillCompany(language: Language): Company {
  const stored = readStoredCompany()
  const { privacyPolicy, termsOfService, ...plain } = withoutTooFewYears(translated(stored, language))
  return {
    // A text that stays in English cites the English city and address.
    ...mapStrings(plain, (text) => fillPlaceholders(text, languageOfScript(text) ? plain : stored)),
    ...mapStrings({ privacyPolicy, termsOfService }, (html) => fillPlaceholders(html, stored, escapeMarkup)),
  }
}

// The profile is kept by year, because `{years}` moves at New Year although nothing is written.
const companyByYear = untilChanged(['site'], (): Record<string, Company> => ({}))

/** Reads the profile as visitors see it, with its placeholders filled in. */
export function readCompany(language: Language = 'en'): Company {
  return (companyByYear()[`${language} ${currentYear()}`] ??= fillCompany(language))
}
