// Decides whether a model's sentence may reach the visitor. In doubt it says no: the built-in answer is still true.
import { is, isNumeral, read, type Reading, type Token } from '~/features/assistant/reading'
import { findBannedDrugs } from '~/features/assistant/safety/banned-drugs'
import { foldForSearch, splitWords } from '~/features/search/normalise'
import { substanceNamed } from '~/features/search/substances'

export type Grounds = {
  /** What the model was given. */
  records: string
  /** The visitor's words. A quantity or a drug in them may be repeated; a price or a dose may not. */
  asked: string
  /** Staff's own doses, FAQ sentences and phone numbers, which pass word for word and in no other way. */
  quotable: string[]
}
export type Fault = 'a link' | 'a price' | 'a stock level' | 'a dose' | 'a figure' | 'a medicine'

const LINK =
  /(?:[a-z]+:\/\/|www\.|\b(?:tel|mailto|javascript):)\S+|\]\(|<\/?[a-z]|[\w.+-]+@[\w.-]+|\b[a-z\d-]{2,}(?:\.[a-z\d-]+)*\.[a-z]{2,}\b\S*|(?<![\p{L}\p{M}\p{N}])\/[a-z]\S*/gu
const CURRENCY = /\p{Sc}|\d ?\/-/u

const NUMBER = /\d+(?:\.\d+)?/g

const numbersIn = (tokens: Token[]): string[] => tokens.flatMap(({ text }) => text.match(NUMBER) ?? [])
const isAmount = (token: Token | undefined): boolean => isNumeral(token) || is(token, 'number')
const isMeasure = (token: Token | undefined): boolean => is(token, 'bigUnit', 'smallUnit', 'container')

function drugsIn(text: string): string[] {
  return splitWords(text).flatMap((word) => {
    const substance = substanceNamed(word)
    return substance?.kind === 'drug' ? [substance.name] : []
  })
}

function statesPrice({ tokens, has, text }: Reading): boolean {
  if (has('money') || CURRENCY.test(text)) return true
  if (has('price', 'discount') && has('free')) return true
  return tokens.some((token, at) => {
    const next = tokens[at + 1]
    if (!isAmount(token) || isMeasure(next) || token.text === 'one') return false
    const isStrength = token.text.endsWith('%') && !has('discount') && next?.text !== 'off'
    const isPerUnit = (is(next, 'per') || next?.text === 'a') && isMeasure(tokens[at + 2])
    return (
      isPerUnit ||
      next?.text === 'only' ||
      (!isStrength && has('price', 'discount', 'charge') && !is(token, 'few'))
    )
  })
}

function statesStock({ tokens, has }: Reading): boolean {
  const claim = tokens.findIndex((token) => is(token, 'inStock'))
  if (claim >= 0) return !tokens.slice(0, claim).some((token) => is(token, 'whether'))
  const countsPacks = tokens.some((token, at) => isAmount(token) && is(tokens[at + 1], 'container'))
  return (
    (has('stock') && !has('check', 'price', 'staff')) ||
    (countsPacks && has('want', 'stock') && !has('price', 'order'))
  )
}

function statesDose({ tokens, has, text }: Reading): boolean {
  const hasMeasure = tokens.some(
    (token, at) =>
      isMeasure(token) &&
      (isAmount(tokens[at - 1]) ||
        (is(token, 'smallUnit') && !is(tokens[at - 1], 'common')) ||
        /^an?$/.test(tokens[at - 1]?.text ?? '')),
  )
  const hasCourse = tokens.some(
    (token, at) => is(token, 'time') && (isAmount(tokens[at - 1]) || /twice|thrice/.test(token.text)),
  )
  const isRate =
    has('per') ||
    /\d ?[a-z]* ?\/ ?(?:\d|l|kg|bird|ton)/.test(text) ||
    (has('smallUnit') && has('bigUnit', 'bird'))
  const isDirection = has('give', 'dose', 'usage')
  if (hasMeasure && (isDirection || isRate || has('water'))) return true
  return (isDirection && hasCourse) || (has('dose') && tokens.some(isNumeral))
}

/** Gives a check for each sentence of one reply: what it must not state, or null. */
export function createSentenceCheck({
  records,
  asked,
  quotable,
}: Grounds): (sentence: string) => Fault | null {
  const known = foldForSearch(records)
  const knownLinks = new Set(known.match(LINK)?.map((link) => link.replace(/[.,]+$/, '')))
  const { tokens } = read(asked)
  const quantities = tokens.filter(
    (token, at) => token.text.endsWith('%') || isMeasure(tokens[at + 1]) || is(tokens[at + 1], 'bird'),
  )
  const knownNumbers = new Set([
    ...(known.replace(/(?<=\d),(?=\d{2,3}\b)/g, '').match(NUMBER) ?? []),
    ...numbersIn(quantities),
  ])
  const knownDrugs = new Set(drugsIn(foldForSearch(`${records} ${asked}`)))
  const quotes = quotable
    .map((quote) => foldForSearch(quote).replace(/[.!।]$/, ''))
    .filter((quote) => quote.length > 5)
  // "1 g per litre" is not quoted in "11 g per litre" or "0.1 g per litre".
  const withoutQuote = (text: string, quote: string): string =>
    text
      .split(quote)
      .reduce((kept, piece) => (/[\d.\-/]$/.test(kept) ? kept + quote + piece : `${kept} ${piece}`))

  return (sentence) => {
    const text = quotes.reduce(withoutQuote, foldForSearch(sentence).replace(/^\d\. /, ''))
    if (text.match(LINK)?.some((link) => !knownLinks.has(link.replace(/[.,;:!?)।]+$/, '')))) return 'a link'
    const reading = read(text)
    if (statesDose(reading)) return 'a dose'
    if (statesPrice(reading)) return 'a price'
    if (statesStock(reading)) return 'a stock level'
    if (numbersIn(reading.tokens).some((number) => !knownNumbers.has(number))) return 'a figure'
    if (findBannedDrugs(text).length > 0 || drugsIn(text).some((drug) => !knownDrugs.has(drug)))
      return 'a medicine'
    return null
  }
}
