// A public page's language is in its address alone: /products, /hi/products, /te/products.

export const LANGUAGES = ['en', 'hi', 'te'] as const

export type Language = (typeof LANGUAGES)[number]

/** Staff read these names. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', hi: 'Hindi', te: 'Telugu' }

/** Each language is named in its own script, so that a visitor finds theirs on any page. */
export const OWN_NAMES: Record<Language, string> = { en: 'English', hi: 'हिन्दी', te: 'తెలుగు' }

/** Our pages' scripts name their language in this header, because the API's addresses have none. */
export const LANGUAGE_HEADER = 'Roost-Language'

const PREFIX = /^\/(hi|te)(?=\/|$)/

export function languageOfPath(path: string): Language {
  return (PREFIX.exec(path)?.[1] as Language | undefined) ?? 'en'
}

/** Tells Hindi and Telugu by their scripts. */
export function languageOfScript(text: string): 'hi' | 'te' | undefined {
  if (/\p{Script=Telugu}/u.test(text)) return 'te'
  return /\p{Script=Devanagari}/u.test(text) ? 'hi' : undefined
}

export function withoutLanguage(path: string): string {
  return path.replace(PREFIX, '') || '/'
}

/** Gives a path of `lib/paths.ts` in a language. `Link`, `Form` and `redirect` do this by themselves. */
export function pathIn(language: Language, path: string): string {
  // A browser would read what follows two slashes as another site.
  const local = path.replace(/^[/\\]+/, '/')
  return language === 'en' ? local : `/${language}${local.replace(/^\/(?=$|[?#])/, '')}`
}
