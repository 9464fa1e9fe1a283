import { type Language, LANGUAGES } from '~/lib/language'
import { GUIDE_SUBJECTS } from '~/texts/guide-subjects'
import type { GuideEntryRow, GuideText } from '~db/schema/guide'

export type GuideEntry = GuideEntryRow
export type GuideLanguage = Language

export type GuideSubject = keyof typeof GUIDE_SUBJECTS

export function subjectName(subject: string): string {
  return (GUIDE_SUBJECTS as Record<string, string>)[subject] ?? subject
}

/** An entry that staff wrote may have English alone. */
export function textIn(entry: GuideEntry, language: GuideLanguage): GuideText {
  const translation = language === 'en' ? undefined : entry.translations[language]
  return translation?.title && translation.answer ? translation : entry
}

/** Lists the languages in which the entry can be read, English first. */
export function languagesOf(entry: GuideEntry): GuideLanguage[] {
  return LANGUAGES.filter((language) => language === 'en' || textIn(entry, language) !== entry)
}

export function isAboutIllness({ subject }: Pick<GuideEntry, 'subject'>): boolean {
  return subject === 'signs' || subject === 'diseases'
}

/** Splits an answer into paragraphs and lists. Lines that start with "- " are list items. */
export function blocksOf(answer: string): (string | string[])[] {
  const blocks: (string | string[])[] = []
  for (const line of answer.split('\n').map((typed) => typed.trim())) {
    const last = blocks.at(-1)
    if (!line) continue
    if (!line.startsWith('- ')) blocks.push(line)
    else if (Array.isArray(last)) last.push(line.slice(2))
    else blocks.push([line.slice(2)])
  }
  return blocks
}
