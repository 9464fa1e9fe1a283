// Reads a word that no example has as the examples' word that it most likely is.
import { createDictionary, type Dictionary, findNear, toEntry } from '~/features/search/dictionary'
import { TYPED } from '~/features/search/sound'
import { isFunctionWord, stemOf } from './text-features'
import { textsWith, type Vocabulary } from './vectors'

export type Speller = { dictionary: Dictionary; vocabulary: Vocabulary; englishWords: Set<string> }

const MIN_WORD_LENGTH = 4
/** Unknown words are the costly ones, so only this many in a message are corrected. */
const MAX_CORRECTIONS = 12
/** A word in this many examples is common enough to be guessed from a part of it. */
const MIN_COMMON_COUNT = 5
const LETTERS = [...'abcdefghijklmnopqrstuvwxyz']

export function createSpeller(
  vocabulary: Vocabulary,
  words: Iterable<string>,
  englishWords: Set<string>,
): Speller {
  return {
    vocabulary,
    englishWords,
    dictionary: createDictionary(new Set([...words].filter((word) => /^[a-z]{3,}$/.test(word)))),
  }
}

/** "ahen", "layeggs" and "Qwhat" are two words each. */
function splitInTwo({ vocabulary }: Speller, word: string): string[] | undefined {
  const isCommon = (part: string): boolean =>
    part.length > 2
      ? textsWith(vocabulary, stemOf(part)) >= MIN_COMMON_COUNT
      : /^(a|i|q|my|to|in|is|do|of)$/.test(part)
  return Array.from(word, (_, cut) => [word.slice(0, cut), word.slice(cut)]).find(
    ([first = '', second = '']) => second.length > 2 && isCommon(first) && isCommon(second),
  )
}

/** The dictionary trusts a word's first sound, which "atch" has lost and "guality" has wrong. */
function withFirstLetterMended({ vocabulary, englishWords }: Speller, word: string): string[] | undefined {
  const countFor = (own: string): number => textsWith(vocabulary, stemOf(own))
  const [commonest] = LETTERS.flatMap((letter) => [letter + word, letter + word.slice(1)])
    .filter((own) => own.length > MIN_WORD_LENGTH && englishWords.has(own))
    .sort((a, b) => countFor(b) - countFor(a))
  return commonest && countFor(commonest) >= MIN_COMMON_COUNT ? [commonest] : undefined
}

function correct(speller: Speller, word: string, isEnglish: boolean): string[] {
  const typed = toEntry(word)
  const leeway = word.length < 5 ? 0.6 : word.length < 8 ? 1.2 : 1.8
  const cost = ({ entry, distance }: { entry: { word: string }; distance: number }): number =>
    distance - 0.1 * Math.log(1 + textsWith(speller.vocabulary, stemOf(entry.word)))
  const [nearest] = typed
    ? findNear(speller.dictionary, typed, TYPED, leeway)
        .filter(({ entry }) => !isEnglish || speller.englishWords.has(entry.word))
        .sort((a, b) => cost(a) - cost(b))
    : []
  if (nearest && nearest.distance < 0.5) return [nearest.entry.word]
  const mended = splitInTwo(speller, word) ?? (isEnglish ? withFirstLetterMended(speller, word) : undefined)
  return mended ?? [nearest?.entry.word ?? word]
}

export function respell(speller: Speller, words: string[]): string[] {
  // In an English message, "county" must not be read as the Telugu "kanti".
  const known = words.filter((word) => textsWith(speller.vocabulary, stemOf(word)) > 0)
  const isEnglish = known.filter((word) => speller.englishWords.has(word)).length > 0.75 * known.length
  let corrections = 0
  return words.flatMap((word) => {
    const isUnknown =
      word.length >= MIN_WORD_LENGTH &&
      /^[a-z]+$/.test(word) &&
      !isFunctionWord(word) &&
      textsWith(speller.vocabulary, stemOf(word)) === 0
    return isUnknown && corrections++ < MAX_CORRECTIONS ? correct(speller, word, isEnglish) : word
  })
}
