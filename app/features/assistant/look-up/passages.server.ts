// Finds the passage of a published article that holds a question's words.
import { isFunctionWord, stemOf, wordsOf } from '~/features/assistant/topics/text-features'
import { textsWith, rarityAt, type Vocabulary } from '~/features/assistant/topics/vectors'
import { articleIndex } from '~/features/blog/article-index.server'
import { partsOf, readText } from '~/features/rich-text/plain-text'
import { isFiller } from '~/features/search/word-list'
import type { Work } from '~/lib/work'
import { placesOf, stemTable } from './stem-table'

export type Article = { slug: string; title: string }
export type Passage = { article: Article; text: string }
export type PassageMatch = Passage & {
  /** The share of the question's words that the passage and its headings hold. Rare words count most. */
  coverage: number
  /** Those of the words that few example questions have, as stems. */
  rareStems: string[]
}

const MAX_PASSAGE_LENGTH = 700
/** A heading is indexed again with each passage below it. */
const MAX_HEADING_LENGTH = 300
const MAX_COUNT_OF_RARE_WORD = 25
/** Scores this close are a tie, which the earlier passage of the newer article wins. */
const ROUNDING = 1e-9
const HEADING = /^h[1-6]$/
const PASSAGE_END = /^(p|ul|ol|table|blockquote|pre)$/

const stemsOf = (text: string): string[] => [
  ...new Set(
    wordsOf(text)
      .filter((word) => word.length > 2 && !isFiller(word) && !isFunctionWord(word))
      .map(stemOf),
  ),
]
const allStemsOf = (text: string): Set<string> => new Set(text.split(/[.\n]/).flatMap(stemsOf))

/** Whole sentences or lines, so that no figure is parted from its condition by a cut. */
function inPieces(text: string): string[] {
  const pieces = ['']
  for (const sentence of text.split(/(?<=[.!?।] |\n)/)) {
    if (pieces.at(-1) && (pieces.at(-1) + sentence).length > MAX_PASSAGE_LENGTH) pieces.push('')
    pieces.push(`${pieces.pop()}${sentence}`)
  }
  return pieces.map((piece) => piece.trim()).filter(Boolean)
}

/** Each paragraph, list or table as plain text, with the heading above it. */
function* passagesIn(html: string): Work<{ heading: string; text: string }[]> {
  const passages: { heading: string; text: string }[] = []
  let [heading, text, depth] = ['', '', 0]
  const flush = (): void => {
    const tidy = text.replace(/ {2,}/g, ' ').replace(/ *(\| *)?\n[\n ]*/g, '\n')
    passages.push(...inPieces(tidy).map((piece) => ({ heading, text: piece })))
    text = ''
  }
  yield* readText(html, {
    onText: (piece) => (text += piece.replace(/\s+/g, ' ')),
    onOpen(name) {
      if (HEADING.test(name)) flush()
      if (PASSAGE_END.test(name)) depth++
      text += { li: '\n– ', br: '\n' }[name] ?? ' '
    },
    onClose(name) {
      if (HEADING.test(name)) [heading, text] = [text.trim().slice(0, MAX_HEADING_LENGTH), '']
      else if (PASSAGE_END.test(name) && --depth === 0) flush()
      else text += { td: ' | ', th: ' | ', tr: '\n', li: '\n' }[name] ?? ' '
    },
  })
  flush()
  return passages
}

export const readPassages = articleIndex(function* ({ slug, title, tags, content }) {
  const passages = yield* passagesIn(content)
  const stems: Set<string>[] = []
  for (const { heading, text } of passages) {
    const own = new Set<string>()
    for (const part of partsOf(`${heading}\n${text}`)) {
      yield
      for (const stem of allStemsOf(part)) own.add(stem)
    }
    stems.push(own)
  }
  return {
    article: { slug, title },
    count: passages.length,
    inTitle: allStemsOf([title, ...tags].join('\n')),
    stems: stemTable(stems),
    // Only the winner's text is ever read, and UTF-8 takes half the memory of a string with one Hindi letter.
    texts: Buffer.from(JSON.stringify(passages.map(({ text }) => text))),
  }
})

/** `vocabulary` tells how rare each of the question's words is among questions. */
export function findPassage(vocabulary: Vocabulary, question: string): PassageMatch | null {
  const asked = stemsOf(question).map((stem) => ({
    stem,
    weight: rarityAt(vocabulary, textsWith(vocabulary, stem)),
  }))
  // One word is too little to tell what a passage must say.
  if (asked.length < 2) return null
  const total = asked.reduce((sum, { weight }) => sum + weight, 0)

  let best
  for (const { entry } of readPassages().values()) {
    // By passage: the share of the question that it holds itself, and the share that the title lacks.
    const [own, beyondTitle] = [
      new Array<number>(entry.count).fill(0),
      new Array<number>(entry.count).fill(0),
    ]
    let inTitle = 0
    for (const { stem, weight } of asked) {
      const isInTitle = entry.inTitle.has(stem)
      if (isInTitle) inTitle += weight / total
      for (const place of placesOf(entry.stems, stem)) {
        own[place] = (own[place] ?? 0) + weight / total
        if (!isInTitle) beyondTitle[place] = (beyondTitle[place] ?? 0) + weight / total
      }
    }
    for (let place = 0; place < entry.count; place++) {
      const coverage = inTitle + (beyondTitle[place] ?? 0)
      // Between passages that cover as much, the one that has the words itself wins, in the article that is about them.
      const score = 4 * coverage + (own[place] ?? 0) + inTitle
      if (score > (best?.score ?? 0) + ROUNDING) best = { entry, place, coverage, score }
    }
  }
  if (!best) return null

  const { entry, place, coverage } = best
  const isHeld = (stem: string): boolean =>
    entry.inTitle.has(stem) || placesOf(entry.stems, stem).includes(place)
  const rareStems = asked.flatMap(({ stem }) =>
    textsWith(vocabulary, stem) <= MAX_COUNT_OF_RARE_WORD && isHeld(stem) ? stem : [],
  )
  const text = (JSON.parse(entry.texts.toString()) as string[])[place] ?? ''
  return { article: entry.article, text, coverage, rareStems }
}
