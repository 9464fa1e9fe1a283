import {
  createDictionary,
  type Dictionary,
  type Entry,
  findBeginning,
  findNear,
  type Near,
  toEntry,
} from './dictionary'
import { fieldsOf } from './lookup'
import { IDENTITY, type SearchIndex } from './search-index'
import { ONE_TYPO, TRANSLITERATED, TYPED } from './sound'
import { areDifferentSubstances, looksLikeDrug, MIN_SOUND_ALIKE_LENGTH, substanceNamed } from './substances'
import { isIndic, transliterate } from './transliterate'
import { isEveryday, LISTED_WORDS } from './word-list'

/** A sentence is corrected more strictly than a query, because most of its words are not search words. */
export type Setting = 'query' | 'sentence'

const LISTED = createDictionary(LISTED_WORDS)
const SUBSTANCE_NAMES = createDictionary([...LISTED_WORDS].filter(substanceNamed))
/** Matches the short and inflected words that fill a sentence. Few of them begin with j or z, but "jinc" does. */
export const LIKELY_ENGLISH = /^(?:[a-ik-y][a-z]{0,4}|[a-z]{0,7}(?:ing|ed|ly))$/

/** The distance allowed: for typed words by the key's length, for transliterated ones by its consonants. */
const MAX_DISTANCES = {
  query: {
    typed: [0, 0, 0, 0, 0.5, 1, 1.2, 1.2, 1.5, 1.7, 1.7, 2],
    transliterated: [0, 0, 0.35, 0.65, 0.9, 1.2, 1.4, 1.7],
  },
  sentence: {
    typed: [0, 0, 0, 0, 0, 0.4, 0.7, 1, 1.2, 1.5, 1.5, 2],
    transliterated: [0, 0, 0.2, 0.35, 0.65, 1, 1.2, 1.6],
  },
}

function maxDistanceFor(typed: Entry, isTransliterated: boolean, setting: Setting): number {
  const steps = MAX_DISTANCES[setting][isTransliterated ? 'transliterated' : 'typed']
  const size = isTransliterated ? typed.key.replace(/[aeiou]/g, '').length : typed.key.length
  return steps[Math.min(size, steps.length - 1)] ?? 0
}

/** Equal distances are ranked by what the catalogue sells, then known substances, then words of descriptions. */
function standing(index: SearchIndex, word: string): number {
  const fields = fieldsOf(index, word)
  return fields & IDENTITY ? 3 : substanceNamed(word) ? 2 : fields ? 1 : 0
}

/** Whether a word is worth this much correcting. Near-misses of plain English are mostly other English. */
function isWorthOffering(index: SearchIndex, { entry, distance }: Near, isLoose: boolean): boolean {
  if (substanceNamed(entry.word)) return isLoose || entry.word.length > 3
  if (isLoose && LISTED_WORDS.has(entry.word)) return true
  if (fieldsOf(index, entry.word) & IDENTITY && (isLoose || !LISTED_WORDS.has(entry.word))) return true
  if (isLoose) return distance === 0 || (entry.key.length >= 6 && distance <= 1)
  return LISTED_WORDS.has(entry.word) && entry.word.length >= 8 && distance <= 0.5
}

/** The nearest word, unless two substances are equally near: then a guess could be the wrong drug. */
function choose([best, ...others]: Near[]): Near | null {
  if (!best) return null
  const meant = substanceNamed(best.entry.word)
  const isTossUp = others.some(({ entry, distance }) => {
    const rival = distance === best.distance ? substanceNamed(entry.word) : undefined
    return meant && rival && rival !== meant
  })
  return isTossUp ? null : best
}

function findCandidates(word: string, setting: Setting, dictionaries: Dictionary[]): Near[] {
  const isTransliterated = isIndic(word)
  const typed = toEntry(isTransliterated ? transliterate(word) : word)
  if (!typed) return []
  const costs = isTransliterated ? TRANSLITERATED : TYPED
  const maxDistance = maxDistanceFor(typed, isTransliterated, setting)
  return dictionaries
    .flatMap((dictionary) => findNear(dictionary, typed, costs, maxDistance))
    .filter(({ entry }) => !areDifferentSubstances(typed, entry, costs))
}

/**
 * The word that was most likely meant. Substances that are not stocked compete too, so that a misspelt
 * ciprofloxacin becomes ciprofloxacin and finds nothing.
 */
export function correctWord(index: SearchIndex, word: string, setting: Setting): Near | null {
  if (setting === 'sentence' && LIKELY_ENGLISH.test(word)) return null
  const isLoose = setting === 'query' || isIndic(word)
  // Many short words sound like an abbreviation read as a word: "चाचा" like QAC, and "फीस" like FOS.
  const isAbbreviation = ({ entry }: Near): boolean =>
    entry.word.length <= 3 && substanceNamed(entry.word) !== undefined
  return choose(
    findCandidates(word, setting, [index.dictionary, LISTED])
      .filter((near) => setting === 'query' || !isAbbreviation(near))
      .filter((near) => isWorthOffering(index, near, isLoose))
      .sort(
        (a, b) => a.distance - b.distance || standing(index, b.entry.word) - standing(index, a.entry.word),
      ),
  )
}

/** Finds the substance's name that is at most one typing error away from a word. */
export function correctToSubstance(word: string): string | null {
  const near = choose(
    findCandidates(word, 'sentence', [SUBSTANCE_NAMES]).sort((a, b) => a.distance - b.distance),
  )
  return near && near.distance <= ONE_TYPO ? near.entry.word : null
}

/** For the misspelt start of a name ("doxic"), that start as the catalogue spells it. */
export function correctBeginning(index: SearchIndex, word: string): string | null {
  const typed = toEntry(isIndic(word) ? transliterate(word) : word)
  if (!typed || typed.key.length < 4 || looksLikeDrug(typed.word)) return null
  const [first, ...others] = findBeginning(index.dictionary, typed).filter(
    (name) => fieldsOf(index, name) & IDENTITY && !isEveryday(name),
  )
  let shared = first ?? ''
  for (const other of others) while (!other.startsWith(shared)) shared = shared.slice(0, -1)
  return shared.length >= 4 ? shared : null
}

/** Finds the catalogue's other spellings of a word: sulfate for sulphate, and staff's typing errors in a drug's name. */
export function otherSpellings(index: SearchIndex, word: string): string[] {
  const typed = word.length >= MIN_SOUND_ALIKE_LENGTH ? toEntry(word) : null
  if (!typed) return []
  const substance = substanceNamed(word)
  const maxDistance = substance?.kind === 'drug' && typed.key.length >= 8 ? 0.5 : 0
  return findNear(index.dictionary, typed, TYPED, maxDistance)
    .filter(({ entry }) => entry.word !== word && (substanceNamed(entry.word) ?? substance) === substance)
    .map(({ entry }) => entry.word)
}
