import type { ENGLISH } from './english'

export type LanguageCode = 'en' | 'hi' | 'hi-Latn' | 'te' | 'te-Latn'

/** English names every class and every reply; its file says what they are for. */
export type WordClass = keyof typeof ENGLISH.words
export type Phrase = keyof typeof ENGLISH.replies

export type Language = {
  /** As the model is told to write. */
  name: string
  /**
   * Spaces part entries, "_" joins the words of a phrase, "|" parts choices for one word, and "*" stands for
   * any ending or beginning. The longest phrase wins and hides its words' own classes.
   */
  words: Partial<Record<WordClass, string>>
  /** Monday first. */
  days: string
  /** `{name}` is filled from our records, never from the visitor's text. */
  replies: Record<Phrase, string>
}
