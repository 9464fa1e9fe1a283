// A translation's column is headed by its field and its language, as in "Dosage (Hindi)".
import { FIELD_HEADINGS } from '~/features/catalogue/product-fields'
import { TRANSLATED_FIELD_NAMES, type TranslatedProductField } from '~/features/catalogue/translated-fields'
import { TRANSLATED_LANGUAGES, type TranslatedLanguage } from '~/features/translations/translation'
import { LANGUAGE_NAMES } from '~/lib/language'

export type TranslationColumn = `${TranslatedLanguage}:${TranslatedProductField}`
export type TranslationPlace = { language: TranslatedLanguage; field: TranslatedProductField }

const PLACES = new Map<string, TranslationPlace>(
  TRANSLATED_LANGUAGES.flatMap((language) =>
    TRANSLATED_FIELD_NAMES.map((field) => [`${language}:${field}`, { language, field }] as const),
  ),
)
const LANGUAGE_WORDS: Record<TranslatedLanguage, string[]> = {
  hi: ['hindi', 'hi', 'हिन्दी', 'हिंदी'],
  te: ['telugu', 'te', 'తెలుగు'],
}

export const TRANSLATION_PLACES = [...PLACES.values()]

export function translationHeading({ language, field }: TranslationPlace): string {
  return `${FIELD_HEADINGS[field]} (${LANGUAGE_NAMES[language]})`
}

export const TRANSLATION_HEADINGS = Object.fromEntries(
  [...PLACES].map(([column, place]) => [column, translationHeading(place)]),
) as Record<TranslationColumn, string>

export function isTranslationColumn(column: string): column is TranslationColumn {
  return PLACES.has(column)
}

export function placeOfColumn(column: TranslationColumn): TranslationPlace {
  return PLACES.get(column) as TranslationPlace
}

/** Splits a heading such as "Hindi name", "Dose in Telugu" or "description_hi" into its language and the rest. */
export function splitLanguage(heading: string): { language: TranslatedLanguage; rest: string } | undefined {
  const words = heading.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  for (const language of TRANSLATED_LANGUAGES) {
    const isName = (word = ''): boolean => LANGUAGE_WORDS[language].includes(word)
    if (isName(words.at(-1)))
      return { language, rest: words.slice(0, words.at(-2) === 'in' ? -2 : -1).join(' ') }
    if (isName(words[0])) return { language, rest: words.slice(1).join(' ') }
  }
  return undefined
}
