import { PROVIDER_SERVICE } from '~/features/services/provider-service.server'
import { isServiceOn } from '~/features/services/services.server'
import { dayInIndia } from '~/lib/dates'
import type { Language } from '~/lib/language'
import { textsIn } from '~/texts/texts.server'
import { type CompanyFacts, postalAddress } from './company'
import { DEFAULT_FACTS } from './defaults/facts'

/** The supplied texts say 35 years, whatever the date, until the owner gives the real founding year. */
const SUPPLIED_YEARS = 35
const MIN_CITED_YEARS = 2

/** This notice tells visitors where their chat text goes, which depends on the settings. */
export function aiProviderNotice(language: Language = 'en'): string {
  const { withProvider, withoutProvider } = textsIn(language).server.chat
  return isServiceOn(PROVIDER_SERVICE) ? withProvider : withoutProvider
}

export function currentYear(): number {
  return Number(dayInIndia(new Date()).slice(0, 4))
}

function yearsInBusiness({ foundingYear }: CompanyFacts): number {
  return foundingYear === DEFAULT_FACTS.foundingYear
    ? SUPPLIED_YEARS
    : Math.max(0, currentYear() - foundingYear)
}

/** Replaces each placeholder, such as `{city}`, with its fact. `write` may escape the fact for HTML. */
export function fillPlaceholders(
  text: string,
  facts: CompanyFacts,
  write: (fact: string) => string = String,
): string {
  if (!text.includes('{')) return text
  const placeholders = new Map([
    ['{company}', facts.name],
    ['{city}', facts.addressLocality],
    ['{address}', postalAddress(facts)],
    ['{foundingYear}', String(facts.foundingYear)],
    ['{years}', String(yearsInBusiness(facts))],
    ['{phone}', facts.phones[0] ?? ''],
    ['{email}', facts.emails[0] ?? ''],
    ['{aiProviderNotice}', text.includes('{aiProviderNotice}') ? aiProviderNotice() : ''],
  ])
  return text.replace(/\{\w+\}/g, (name) => write(placeholders.get(name) ?? name))
}

/** A new company is not shown the texts that would read "0 years of excellence". */
export function citesTooFewYears(entry: unknown, facts: CompanyFacts): boolean {
  return yearsInBusiness(facts) < MIN_CITED_YEARS && JSON.stringify(entry).includes('{years}')
}
