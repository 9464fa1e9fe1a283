// Matches a message with the questions that staff wrote: the FAQ's, and those that they attached to a topic.
// One such question is too little to train on, so the message is compared with it directly.
import { maskedText, type Question } from '~/features/assistant/question.server'
import { isIn } from '~/features/assistant/topics/built-in-topics'
import { listTaughtExamples } from '~/features/assistant/topics/taught-examples.server'
import { type Features, featuresOf, stemOf, wordsOf } from '~/features/assistant/topics/text-features'
import { faqTopicKey } from '~/features/assistant/topics/topic'
import { forEachTopicIndex, rankTopics, type TopicIndex } from '~/features/assistant/topics/topic-index'
import { findTopic, readProfile } from '~/features/assistant/topics/topics.server'
import { textsWith, weightsOf } from '~/features/assistant/topics/vectors'
import { readSearchIndex } from '~/features/catalogue/product-search.server'
import type { Question as FaqEntry } from '~/features/company/company'
import { type Mentions, PRODUCT_PLACEHOLDER } from '~/features/search/mentions'
import { soundKey } from '~/features/search/sound'
import { isFiller } from '~/features/search/word-list'
import type { Work } from '~/lib/work'
import { type Index, keptIndex } from '~db/indexes'
import { mentionsIn } from './products.server'

/** `same` is the staff's question in other words. `near` is only worth suggesting. */
export type StaffMatch = { topicKey: string; likeness: 'same' | 'near' }

type Wording = { sounds: string[]; rareSounds: string[]; weights: Features; products: string }
/** `keyWords` and a wording's `sounds` are words as `consonantsOf` gives them. */
type Meaning = { products: string; builtInKey: string | null; keyWords: string[] }

const MIN_SIMILARITY = { same: 0.55, near: 0.3 }
const MIN_PROBABILITY_OF_SAME_TOPIC = 0.6
/** A word in so few examples, such as a town, is what the question is about. */
const MAX_COUNT_OF_KEY_WORD = 2
const MAX_CANDIDATES = 6

const productsIn = ({ named, notStocked }: Mentions): string =>
  [...named.map(({ wording }) => wording), ...notStocked].sort().join()

const consonantsOf = (word: string): string =>
  soundKey(stemOf(word))
    .replace(/(?<=.)[aeiou]/g, '')
    .replace(/^[aeiou]/, 'a')

/** One word with two endings, misspelt, or in two scripts. */
function soundAlike(one: string, other: string): boolean {
  const [shorter, longer] = one.length <= other.length ? [one, other] : [other, one]
  return shorter.length > 2
    ? longer.startsWith(shorter) && longer.length - shorter.length <= 2
    : shorter === longer
}

/** Gives the words that carry a text's meaning, the rarest first, and those of them that are rare. */
function contentOf(index: TopicIndex, template: string): { words: string[]; rare: string[] } {
  const timesSeen = (word: string): number => textsWith(index.vocabulary, stemOf(word))
  const words = wordsOf(template)
    .filter((word) => word !== PRODUCT_PLACEHOLDER && word.length > 2 && !isFiller(word))
    .sort((a, b) => timesSeen(a) - timesSeen(b))
  return { words, rare: words.filter((word) => timesSeen(word) <= MAX_COUNT_OF_KEY_WORD) }
}

function meaningOf(index: TopicIndex, text: string): Meaning {
  const mentions = mentionsIn(text)
  const products = productsIn(mentions)
  const template = maskedText(text, mentions)
  const [best] = rankTopics(index, template)
  const builtInKey =
    best && best.probability >= MIN_PROBABILITY_OF_SAME_TOPIC && best.key !== 'offSubject' ? best.key : null
  const { words, rare } = contentOf(index, template)
  // A policy is one matter in any wording. Other topics are wider: incubators and cages are both equipment.
  const isOneMatter = isIn(builtInKey, 'policy', 'company') || builtInKey === 'liveBirds' || products !== ''
  const keyWords = rare.length > 0 || isOneMatter ? rare : words.slice(0, 1)
  return { products, builtInKey, keyWords: keyWords.map(consonantsOf) }
}

type StaffQuestion = { topicKey: string; text: string; isFaq: boolean; weights: Features }

function* weighQuestions(index: TopicIndex, former: StaffQuestion[] = []): Work<StaffQuestion[]> {
  const known = new Map(former.map(({ text, weights }) => [text, weights]))
  const taught = listTaughtExamples().map(({ question, topicKey }) => ({
    topicKey,
    text: question,
    isFaq: false,
  }))
  const faq = readProfile().faq.map(({ question }) => ({
    topicKey: faqTopicKey(question),
    text: question,
    isFaq: true,
  }))
  const questions: StaffQuestion[] = []
  for (const own of [...taught, ...faq]) {
    if (!own.isFaq && !findTopic(own.topicKey)) continue
    const weights = known.get(own.text) ?? weightsOf(index.vocabulary, featuresOf(wordsOf(own.text)))
    questions.push({ ...own, weights })
    yield
  }
  return questions
}

export const staffQuestions = forEachTopicIndex((index): Index<StaffQuestion[]> =>
  keptIndex(['site', 'assistant', 'guide'], (former) => weighQuestions(index, former)),
)

/** A meaning names products, so it holds only as long as their index does. */
const meanings = new WeakMap<object, WeakMap<StaffQuestion, Meaning>>()

function keptMeaningOf(index: TopicIndex, own: StaffQuestion): Meaning {
  const products = readSearchIndex()
  const known = meanings.get(products) ?? new WeakMap<StaffQuestion, Meaning>()
  const meaning = known.get(own) ?? meaningOf(index, own.text)
  meanings.set(products, known.set(own, meaning))
  return meaning
}

/** Every message is compared with the whole FAQ, and reading 200 long questions takes a second. */
export function* readFaqAhead(index: TopicIndex): Work<void> {
  for (const own of staffQuestions(index)().filter(({ isFaq }) => isFaq)) {
    keptMeaningOf(index, own)
    yield
  }
}

function cosine(one: Features, other: Features): number {
  let sum = 0
  for (const [feature, weight] of one) sum += weight * (other.get(feature) ?? 0)
  return sum
}

/** `topicKey` is the topic that the index is sure of for the message, if any. */
export function matchStaffQuestion(
  index: TopicIndex,
  question: Question,
  topicKey: string | null,
): StaffMatch | null {
  const words = wordsOf(question.text)
  const weigh = (own: string[]): Features => weightsOf(index.vocabulary, featuresOf(own))
  const asked: Wording = {
    sounds: [...new Set(words.map(consonantsOf))],
    rareSounds: contentOf(index, maskedText(question.text, question.mentions)).rare.map(consonantsOf),
    weights: weigh(words),
    products: productsIn(question.mentions),
  }
  const candidates = staffQuestions(index)()
    .map((own) => ({ own, similarity: cosine(own.weights, asked.weights) }))
    .sort((a, b) => b.similarity - a.similarity)
    // The FAQ is short, and its entries can match by topic with no word in common.
    .filter(
      ({ own, similarity }, place) =>
        own.isFaq || (place < MAX_CANDIDATES && similarity >= MIN_SIMILARITY.near),
    )

  const matches = candidates.flatMap(({ own, similarity }) => {
    const { products, builtInKey, keyWords } = keptMeaningOf(index, own)
    if (products !== '' && products !== asked.products) return []
    const missing = keyWords.filter((keyWord) => !asked.sounds.some((sound) => soundAlike(sound, keyWord)))
    const isSameTopic = builtInKey !== null && builtInKey === topicKey
    const shared = asked.rareSounds.filter((sound) => keyWords.some((keyWord) => soundAlike(sound, keyWord)))
    // A shorter wording leaves out some of the question's rare words, and brings in none of its own.
    const isShorter =
      new Set(shared).size > 1 &&
      shared.length === asked.rareSounds.length &&
      similarity >= MIN_SIMILARITY.near &&
      (topicKey === null || isSameTopic)
    const isSame = isShorter || (missing.length === 0 && (isSameTopic || similarity >= MIN_SIMILARITY.same))
    const isNear = similarity >= MIN_SIMILARITY.near || (isSameTopic && isIn(topicKey, 'policy'))
    return isSame || isNear
      ? { topicKey: own.topicKey, isSame, detail: keyWords.length + products.length }
      : []
  })
  // "Do you deliver to Nepal?" goes before the general entry on delivery, when Nepal is asked about.
  const [same] = matches
    .filter(({ isSame }) => isSame)
    .sort((a, b) => Math.sign(b.detail) - Math.sign(a.detail))
  const best = same ?? matches[0]
  return best ? { topicKey: best.topicKey, likeness: same ? 'same' : 'near' } : null
}

/** For each policy, the FAQ entry that is about it in general, and not about one town or one product. */
export function generalFaqEntries(index: TopicIndex): Map<string, FaqEntry> {
  const entries = staffQuestions(index)().flatMap((own) => {
    const topic = own.isFaq ? findTopic(own.topicKey) : undefined
    if (topic?.kind !== 'faq') return []
    const { products, builtInKey, keyWords } = keptMeaningOf(index, own)
    return builtInKey && products === '' && keyWords.length === 0 ? [[builtInKey, topic.entry] as const] : []
  })
  return new Map(entries.reverse())
}
