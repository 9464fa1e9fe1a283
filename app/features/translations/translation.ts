// A translation is stored with the English that it was made from, and is shown only while that is still the English.
import type { StoredTranslation, TranslatedLanguage } from '~db/schema/translations'

export type { StoredTranslation, TranslatedLanguage }

export const TRANSLATED_LANGUAGES: TranslatedLanguage[] = ['hi', 'te']

/**
 * Whatever its kind, what is translated is one text. A `list` has a line for each entry, and `pairs` a line such as
 * "Label: value". Each of `rows` is translated by itself, with its first cell on the first line.
 */
export type TranslatedField = { label: string; max: number } & (
  { kind: 'line' | 'text' | 'list' | 'pairs' } | { kind: 'rows'; cells: readonly [string, string] }
)
export type TranslatedFields = Record<string, TranslatedField>

/** A place is a field of a record, or one row of a field. */
export type Place = { field: string; row?: number }

/** The English at a place. `facts` are the values of the placeholders that it cites. */
export type Original = Place & { english: string; facts?: Record<string, string> }

/** What staff sent for a place. An empty text removes the translation. */
export type GivenTranslation = Place & {
  language: TranslatedLanguage
  text: string
  /** Staff have compared the text with today's English. */
  isConfirmed?: boolean
  /** The text was copied from a record that has this English. */
  madeFrom?: string
  /** A form names a row by the fingerprint of the English that it showed, since the same save may move rows. */
  shownBeside?: string
}

/** A `waiting` translation was made from other English, and visitors do not get it. */
export type TranslationState = { text: string; waiting?: StoredTranslation }

export function isAt(one: Place, other: Place): boolean {
  return one.field === other.field && one.row === other.row
}

/** Spreadsheets and keyboards change spacing, joiners and the encoding of marks without anybody editing a word. */
export function hasSameWords(one: string, other: string): boolean {
  const letters = (text: string): string => text.normalize('NFC').replace(/[\s\p{Cf}]/gu, '')
  return one === other || letters(one) === letters(other)
}

export function isMadeFrom(made: Pick<Original, 'english' | 'facts'>, { english, facts }: Original): boolean {
  const spaced = (text: string): string => text.replace(/[^\S\n]+/g, ' ').trim()
  return (
    (made.english === english || spaced(made.english) === spaced(english)) &&
    Object.entries(made.facts ?? {}).every(([placeholder, value]) => facts?.[placeholder] === value)
  )
}

/** A short FNV-1a hash, which tells whether a text is still the one that a screen showed. */
export function fingerprint(text: string): string {
  let hash = 0x811c9dc5 | 0
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193)
  return (hash >>> 0).toString(36)
}

export function labelOf(fields: TranslatedFields, { field, row }: Place): string {
  const label = fields[field]?.label ?? field
  return row === undefined ? label : `${label} ${row + 1}`
}
