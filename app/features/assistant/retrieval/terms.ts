// What a text is about, in a form that can be compared across wordings, scripts and languages.
import type { WordClass } from '~/features/assistant/languages/language'
import { is, type Reading, type Token } from '~/features/assistant/reading'
import { soundKey } from '~/features/search/sound'
import { looksLikeDrug } from '~/features/search/substances'
import { isIndic, transliterate } from '~/features/search/transliterate'
import { findListed, isFiller } from '~/features/search/word-list'

export type Term = {
  text: string
  /** Terms that share a key mean the same. */
  keys: string[]
  /** Classes whose words differ, as UPI and cheque do. They only stand in where there is no common language. */
  families: WordClass[]
  weight: number
  isDrug: boolean
  /** Found in no word list: a place, a brand or a rare word. */
  isUnknown: boolean
}

/** Matters on which only staff's own text can answer. */
export const POLICIES: WordClass[] = [
  'credit',
  'discount',
  'sample',
  'returns',
  'invoice',
  'dealer',
  'export',
  'job',
  'training',
  'minimum',
  'charge',
  'howLong',
  'cash',
  'free',
  'branch',
  'expiry',
  'guarantee',
  'sellToUs',
  'visit',
  'laboratory',
  'cattle',
  'goat',
  'fish',
  'dog',
]
const MEANINGS: WordClass[] = [
  ...POLICIES,
  'price',
  'stock',
  'order',
  'pack',
  'dose',
  'storage',
  'delivery',
  'address',
  'support',
  'datasheet',
  'vet',
  'prescription',
  'chick',
  'cage',
  'feed',
  'brooding',
  'vaccine',
  'monsoon',
  'winter',
  'temperature',
  'water',
  'farm',
  'die',
  'prevent',
  'composition',
  'complaint',
]
const FAMILIES: WordClass[] = [
  'payment',
  'hours',
  'contact',
  'licence',
  'sick',
  'food',
  'time',
  'container',
  'premises',
  'caution',
  'make',
  'notifiable',
]
const GRAMMAR: WordClass[] = [
  'common',
  'self',
  'pronoun',
  'how',
  'not',
  'where',
  'howMuch',
  'greeting',
  'thanks',
  'yes',
  'whatAbout',
]
const LIGHT: WordClass[] = [
  'light',
  'want',
  'bird',
  'medicine',
  'give',
  'learn',
  'choose',
  'usage',
  'suits',
  'takeOneself',
  'took',
]
const LIGHT_WEIGHT = 0.2

function stemOf(word: string): string {
  return soundKey(word.replace(/(?<=.{3})(?:ies|ied|y|ings?|ers?|ed|es|s|ions?)$/, ''))
}

function toTerm(token: Token, label: string | undefined, isDrug: boolean): Term | null {
  const meanings = MEANINGS.filter((wordClass) => is(token, wordClass))
  const families = FAMILIES.filter((wordClass) => is(token, wordClass))
  const isTelling = label !== undefined || meanings.length + families.length > 0
  const light = LIGHT.filter((wordClass) => is(token, wordClass))
  if (!isTelling && (is(token, ...GRAMMAR) || (light.length === 0 && isFiller(token.text)))) return null
  return {
    text: token.text,
    keys: [
      stemOf(token.text),
      ...[...(isTelling ? meanings : light), ...(label ? [label] : [])].map((key) => `#${key}`),
    ],
    families,
    weight: !isTelling && light.length > 0 ? LIGHT_WEIGHT : 1,
    isDrug,
    isUnknown: !isTelling && light.length === 0,
  }
}

export function termsOf({ tokens }: Reading): Term[] {
  const listed = findListed(
    tokens.map(({ text }) => text),
    new Map(),
  )
  return tokens.flatMap((token, at) => {
    const meaning = listed.find(({ start, length }) => at >= start && at < start + length)?.meaning
    const isDrug = meaning ? meaning.substance?.kind === 'drug' : looksLikeDrug(token.text)
    return toTerm(token, is(token, 'common') ? undefined : meaning?.label, isDrug) ?? []
  })
}

const consonantsOf = (word: string): string =>
  soundKey(isIndic(word) ? transliterate(word) : word).replace(/[aeiou]/g, '')

/** A name or a loan word in two scripts, or one Hindi or Telugu word with two endings. */
function soundAlike(one: string, other: string, isOneLanguage: boolean): boolean {
  if (isOneLanguage && !isIndic(one) && !isIndic(other))
    return one.length > 4 && other.length > 4 && (one.startsWith(other) || other.startsWith(one))
  const [shorter = '', longer = ''] = [consonantsOf(one), consonantsOf(other)].sort(
    (a, b) => a.length - b.length,
  )
  return shorter.length > 2
    ? longer.startsWith(shorter) && longer.length - shorter.length <= 2
    : shorter.length === 2 && shorter === longer && isIndic(one) !== isIndic(other)
}

export function meanTheSame(one: Term, other: Term, isOneLanguage: boolean): boolean {
  if (one.keys.some((key) => other.keys.includes(key))) return true
  if (!isOneLanguage && one.families.some((family) => other.families.includes(family))) return true
  return (one.isUnknown || other.isUnknown) && soundAlike(one.text, other.text, isOneLanguage)
}
