// The guide's search compares words by sound and without their endings, so that scripts and spellings meet.
import { foldForSearch, splitWords } from '~/features/search/normalise'
import { soundKey } from '~/features/search/sound'
import { isIndic, transliterate } from '~/features/search/transliterate'

const MAX_WORD_LENGTH = 24
const BEGINNING_LENGTH = 5

export function wordsOf(text: string): string[] {
  return splitWords(foldForSearch(text).replaceAll("'", '')).map((word) => word.slice(0, MAX_WORD_LENGTH))
}

function withoutEnding(word: string): string {
  return word.replace(/(?<=...)ies$/, 'y').replace(/(?<=...)(ing|ed|es|(?<!s)s|e)$/, '')
}

export function termOf(word: string): string {
  // A sound's key joins doubled characters, which would make "9999" a 9 and "kkkk" the K of a vitamin.
  if (/^(\d+|(.)\2{2,})$/.test(word)) return word
  return soundKey(withoutEnding(isIndic(word) ? transliterate(word) : word))
}

/**
 * Hindi and Telugu have too many endings to list, and their later vowels are spelt in many ways. Long words that
 * begin alike therefore also match, for less.
 */
export function beginningOf(term: string): string {
  if (term.length < BEGINNING_LENGTH) return term
  return term.slice(0, BEGINNING_LENGTH).replace(/(?<=...)[aeiou]/g, 'a')
}
