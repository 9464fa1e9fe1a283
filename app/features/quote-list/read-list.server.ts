import type { Product } from '~/features/catalogue/product'
import { indexForSearch, indexProducts, readSearchIndex } from '~/features/catalogue/product-search.server'
import { labelsById, type ProductLabel } from '~/features/catalogue/products-by-id.server'
import { withTranslatedHits } from '~/features/catalogue/translation-search.server'
import { MAX_ITEM_LENGTH, MAX_ITEMS, MAX_QUANTITY_LENGTH } from '~/features/enquiries/enquiry-item'
import { findMentions } from '~/features/search/mentions'
import { matchesAllWords } from '~/features/search/normalise'
import { searchProducts } from '~/features/search/search'
import type { SearchIndex } from '~/features/search/search-index'
import { readStaffWords } from '~/features/search/staff-words.server'
import { languageOfScript } from '~/lib/language'
import { inTurns } from '~/lib/turns.server'
import type { Work } from '~/lib/work'
import { pastedRows } from './pasted-rows'
import { findQuantities, splitQuantity, trimPunctuation } from './quantity'
import { closestFirst, fitCandidates, isWholeLabel, squashed, withoutAskingWords } from './sure-match'

const MAX_CANDIDATES = 30
const MAX_OFFERS = 6
// Each piece costs a search, so this bounds the work for a row of very many commas.
const MAX_PIECES_IN_LINE = 6
const SEPARATOR = /((?<!\d),|,(?!\d)|;|\s(?:and|&|\+|aur|और|mariyu|మరియు)\s|(?<=\p{L}{2})\.\s)/iu

export type MatchedProduct = Pick<Product, 'id' | 'slug' | 'name' | 'code' | 'packaging' | 'make'>

/**
 * `text` is the buyer's wording without the quantity. `product` is set only when it is surely the one meant.
 * Otherwise `offers` has those that the buyer may choose from, and with none the line is free text.
 */
export type ReadLine = { text: string; quantity: string; product?: MatchedProduct; offers: MatchedProduct[] }

function* candidatesFor(index: SearchIndex, wording: string): Work<MatchedProduct[]> {
  if (!/[\p{L}\p{N}]/u.test(wording)) return []
  yield
  const wordList = readStaffWords()
  const result = searchProducts(index, wording, { wordList })
  const isTranslated = languageOfScript(wording) !== undefined
  const { hits } = isTranslated ? withTranslatedHits(result, wording) : result
  const found = hits.map(({ id }) => id)
  yield
  // Search wants every word to match, so a line with other words in it is read as a sentence.
  const ids =
    found.length > 0 ? found : findMentions(index, wording, wordList).named.flatMap((named) => named.ids)
  // A disinfectant whose description mentions egg trays is no offer for "egg trays".
  const literal = new Set(
    isTranslated || /\d/.test(wording) ? [] : hits.filter(({ isClose }) => !isClose).map(({ id }) => id),
  )
  const isMention = ({ id, name, code, composition, make, category }: ProductLabel): boolean =>
    literal.has(id) &&
    !wording
      .split(' ')
      .some((word) => matchesAllWords(word, [name, code, composition, make, category].join(' ')))
  const labels = labelsById([...new Set(ids)].slice(0, MAX_CANDIDATES))
  // Only its description says that a brand is a toxin binder, which is how buyers ask for one.
  const needs = labels.some(isMention) ? findMentions(index, wording, wordList).needs : []
  const meetsNeed = (id: number): boolean => needs.some((need) => !need.needsVet && need.ids.includes(id))
  return labels
    .filter((product) => !isMention(product) || meetsNeed(product.id))
    .map(({ id, slug, name, code, packaging, make }) => ({ id, slug, name, code, packaging, make }))
}

function* match(index: SearchIndex, text: string, quantity: string): Work<ReadLine & { fits: boolean }> {
  const wording = withoutAskingWords(text)
  const candidates = yield* candidatesFor(index, wording)
  const { fitting, sure } = fitCandidates(candidates, wording, quantity)
  const offers = sure
    ? []
    : [...new Set([...fitting, ...closestFirst(candidates, wording, quantity)])].slice(
        0,
        Math.max(MAX_OFFERS, fitting.length),
      )
  return { text, quantity, product: sure, offers, fits: fitting.length > 0 }
}

function* matchLine(index: SearchIndex, line: string): Work<ReadLine> {
  const { wording, quantity, isBare } = splitQuantity(line)
  if (quantity === '') return yield* match(index, wording, '')
  // The digits may belong to a name or a code, as in "Vitamin E 50" or a product called "Tonic 500 ml".
  const mayBeWhole = wording === '' || isBare || index.byLabel.has(squashed(line))
  if (!mayBeWhole) return yield* match(index, wording, quantity)
  const whole = yield* match(index, trimPunctuation(line), '')
  const named = whole.product ?? whole.offers[0]
  const isInName = isBare ? whole.fits && Boolean(named?.name.match(/\d+/g)?.includes(quantity)) : false
  if (wording === '' || isInName || (named && isWholeLabel(named, line))) return whole

  const read = yield* match(index, wording, quantity)
  // In "Tiamulin 80" the number may be a strength that we do not stock.
  const mayBeStrength = isBare && Number(quantity) <= 100 && /\d%/.test(read.product?.name ?? '')
  return mayBeStrength && read.product ? { ...read, product: undefined, offers: [read.product] } : read
}

/** Nothing is cut: a line that is too long, or whose quantity is, comes back whole as free text. */
function* lineOf(index: SearchIndex, line: string): Work<ReadLine> {
  const whole = { text: line.replaceAll('\t', ' '), quantity: '', offers: [] }
  if (line.length > MAX_ITEM_LENGTH) return whole
  const { text, quantity, product, offers } = yield* matchLine(index, line)
  return quantity.length > MAX_QUANTITY_LENGTH ? whole : { text, quantity, product, offers }
}

function* namesSomething(index: SearchIndex, text: string): Work<boolean> {
  yield
  const { named, notStocked, needs } = findMentions(index, text, readStaffWords())
  return named.length + notStocked.length + needs.length > 0
}

/** Whether `next` asks for another thing. "Neomycin and doxycycline 5 kg" may be one mixture, so it stays whole. */
function* startsAnother(index: SearchIndex, current: string, separator: string, next: string): Work<boolean> {
  const [before, after] = [splitQuantity(current), splitQuantity(next)]
  if (!withoutAskingWords(before.wording) || !withoutAskingWords(after.wording)) return false
  if (before.quantity && !before.isBare)
    return Boolean(after.quantity) || (yield* namesSomething(index, next))
  const mayBeMixture =
    separator.includes('+') || (!/[,;.]/.test(separator) && Boolean(after.quantity) && !before.quantity)
  return !mayBeMixture && (yield* namesSomething(index, current)) && (yield* namesSomething(index, next))
}

/** Cuts "lysine 10 bags dcp 20 bags" at its quantities, if each piece then names something. */
function* splitAtQuantities(index: SearchIndex, part: string): Work<string[]> {
  const spans = findQuantities(part)
  if (spans.length < 2) return [part]
  const isQuantityFirst = !(yield* namesSomething(index, part.slice(0, spans[0]?.start)))
  const cuts = isQuantityFirst
    ? spans.slice(1).map(({ start }) => start)
    : spans.slice(0, -1).map(({ end }) => end)
  const pieces = [0, ...cuts].map((from, at) => part.slice(from, cuts[at]).trim())
  for (const piece of pieces) if (!(yield* namesSomething(index, piece))) return [part]
  return pieces
}

function* splitRow(index: SearchIndex, row: string): Work<string[]> {
  if (row.includes('\t')) return [row]
  const [first = '', ...rest] = row.split(SEPARATOR)
  if (rest.length > 0 && (yield* lineOf(index, row)).product) return [row]
  const parts = [first]
  let pieces = 1
  for (let at = 0; at < rest.length && parts.length <= MAX_ITEMS; at += 2) {
    const [current = '', separator = '', next = ''] = [parts.pop(), rest[at], rest[at + 1]]
    const isAnother = pieces >= MAX_PIECES_IN_LINE || (yield* startsAnother(index, current, separator, next))
    pieces = isAnother ? 1 : pieces + 1
    parts.push(...(isAnother ? [current, next] : [current + separator + next]))
  }
  const lines: string[] = []
  for (const part of parts) lines.push(...(yield* splitAtQuantities(index, part.trim())))
  return lines
}

function* linesOf(index: SearchIndex, text: string): Work<ReadLine[]> {
  const lines: string[] = []
  for (const row of pastedRows(text)) {
    if (lines.length > MAX_ITEMS) break
    yield
    const last = lines.at(-1)
    const { wording, quantity } = splitQuantity(row)
    // On a phone, a quantity is often typed on the line below its product.
    if (last && quantity && !wording && !splitQuantity(last).quantity)
      lines[lines.length - 1] = `${last}\t${row}`
    else lines.push(...(yield* splitRow(index, row)))
  }
  const read: ReadLine[] = []
  for (const line of lines.slice(0, MAX_ITEMS + 1)) read.push(yield* lineOf(index, line))
  return read
}

/** A list can cost hundreds of searches, so other requests are served between them. All use one index. */
async function withIndex<Result>(text: string, work: (index: SearchIndex) => Work<Result>): Promise<Result> {
  await (languageOfScript(text) ? indexForSearch(text) : indexProducts())
  return inTurns(work(readSearchIndex().index))
}

/** Reads one line that asks for one thing, such as "lysine hcl - 10 bags". */
export function readLine(line: string): Promise<ReadLine> {
  return withIndex(line, (index) => lineOf(index, line))
}

/**
 * Reads a pasted list, or a sentence that asks for several things. It stops one line past the most that a list
 * holds, so that the caller can tell that there were too many.
 */
export function readList(text: string): Promise<ReadLine[]> {
  return withIndex(text, (index) => linesOf(index, text))
}
