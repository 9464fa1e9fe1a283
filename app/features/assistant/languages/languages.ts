import type { GuideLanguage } from '~/features/guide/guide'
import { ENGLISH } from './english'
import { HINDI } from './hindi'
import { HINDI_LATIN } from './hindi-latin'
import type { Language, LanguageCode, Phrase } from './language'
import { TELUGU } from './telugu'
import { TELUGU_LATIN } from './telugu-latin'

export const LANGUAGES: Record<LanguageCode, Language> = {
  en: ENGLISH,
  hi: HINDI,
  'hi-Latn': HINDI_LATIN,
  te: TELUGU,
  'te-Latn': TELUGU_LATIN,
}

export function say(
  language: LanguageCode,
  phrase: Phrase,
  facts: Record<string, string | number> = {},
): string {
  return LANGUAGES[language].replies[phrase].replace(/\{(\w+)\}/g, (_, name: string) =>
    String(facts[name] ?? ''),
  )
}

/** The guide is written in each language's own script only. */
export function guideLanguageOf(language: LanguageCode): GuideLanguage {
  return language.slice(0, 2) as GuideLanguage
}

/** Staff translate into each language's own script, which someone who types in Latin letters may not read. */
export function translationLanguageOf(language: LanguageCode): GuideLanguage {
  return language === 'hi' || language === 'te' ? language : 'en'
}
