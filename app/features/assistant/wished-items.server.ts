// Reads the products and quantities of a wish. An unsure match stays in the buyer's own words.
import { indexProducts } from '~/features/catalogue/product-search.server'
import { productsById } from '~/features/catalogue/products-by-id.server'
import { MAX_ITEM_LENGTH, MAX_ITEMS } from '~/features/enquiries/enquiry-item'
import { readLine, readList } from '~/features/quote-list/read-list.server'
import { withoutAskingWords } from '~/features/quote-list/sure-match'
import { isFiller } from '~/features/search/word-list'
import { nextTurn } from '~/lib/turns.server'
import type { WishedItem } from './answer'
import type { Evidence } from './look-up/look-up.server'
import { mentionsIn } from './look-up/products.server'
import { MAX_RECALLED_LENGTH, namesSubstance, type Question } from './question.server'
import { isFunctionWord, wordsOf } from './topics/text-features'
import { isGuideTopic } from './topics/topic'
import { withoutRefusals } from './wish'

const ORDERING_WORD =
  /^(?:book|dispatch|purchase|take|yes|ok|call|kar(?:o|na|do)?$|d[ei]jiye|bhej|pamp|chey|pett|भेज|ऑर्डर|दीजिए|పంప|ఆర్డర్|చేయ)/

function isAsking(typed: string): boolean {
  return (
    withoutAskingWords(typed) === '' ||
    wordsOf(typed).every(
      // A single letter or a figure may belong to a name, as in "vitamin A" and "Tiamulin 80".
      (word) =>
        word === 'i' ||
        (word.length > 1 && (isFiller(word) || isFunctionWord(word) || ORDERING_WORD.test(word))),
    )
  )
}

/** Cuts the sentence from both ends of a product's name, and leaves what is between as it was typed. */
function nameIn(text: string): string {
  const sentences = text.split(/(?<=\p{L}{4})[.?] /u)
  const words = (sentences.length > 1 ? (sentences.find(namesProduct) ?? text) : text).split(' ')
  const isOfName = (word: string): boolean => !isAsking(word)
  return words
    .slice(Math.max(0, words.findIndex(isOfName)), words.findLastIndex(isOfName) + 1)
    .join(' ')
    .replace(/[,.?]$/, '')
}

function namesProduct(text: string): boolean {
  const mentions = mentionsIn(text)
  return namesSubstance(mentions) || mentions.needs.some(({ needsVet }) => !needsVet)
}

/** A line with a quantity and no text, as in "send me 4 drums", is about the earlier products. */
async function linesIn(message: string): Promise<WishedItem[]> {
  const items: WishedItem[] = []
  for (const { text, quantity, product } of await readList(withoutRefusals(message))) {
    await nextTurn()
    await indexProducts()
    const name = nameIn(text)
    const isShortened = name !== '' && name !== text
    const sure = product ?? (isShortened ? (await readLine(`${name}\t${quantity}`)).product : undefined)
    if (sure) items.push({ product: sure.id, text: sure.name, quantity })
    // A bare number beside words that name nothing is more likely an hour or a phone number.
    else if (/\p{L}/u.test(quantity) || namesProduct(name)) items.push({ text: name, quantity })
  }
  return items
}

function eitherOf(items: WishedItem[]): WishedItem[] {
  if (items.length < 2) return items
  const names = [...new Set(items.map(({ text }) => text))].join(' / ')
  return [{ text: names.slice(0, MAX_ITEM_LENGTH).replace(/\p{Surrogate}$/u, ''), quantity: '' }]
}

/** The buyer's earlier words come before the products that we showed, which may have been only the closest. */
async function earlierItems(
  { history, has }: Question,
  { earlier, products }: Evidence,
): Promise<WishedItem[]> {
  const isChosen = has('first', 'second', 'third') && products?.by === 'name'
  const followsOffer = Boolean(history.at(-1)?.action)
  const asked = history
    .filter(({ role }) => role === 'user')
    .map(({ content }) => content.slice(0, MAX_RECALLED_LENGTH))
    .findLast((text, at, texts) => {
      const { named, notStocked } = mentionsIn(text)
      if (followsOffer && at === texts.length - 1 && notStocked.length > 0) return true
      return named.some(({ ids }) => ids.some((id) => earlier.productIds.includes(id)))
    })
  // A question that the guide answered tells of the birds, and is no list of products.
  if (asked !== undefined && !isChosen && !isGuideTopic(earlier.topicKey ?? undefined))
    return (await linesIn(asked))
      .filter(({ text }) => text)
      .map((line) => (followsOffer ? line : { ...line, quantity: '' }))
  const shown = isChosen ? products.products : productsById(earlier.productIds)
  return eitherOf(shown.map(({ id, name }) => ({ product: id, text: name, quantity: '' })))
}

export async function wishedItems(question: Question, evidence: Evidence): Promise<WishedItem[]> {
  const lines = await linesIn(question.text)
  const named = lines.filter(({ text }) => (evidence.isFollowUp ? namesProduct(text) : text))
  if (named.length > 0) return named.slice(0, MAX_ITEMS)
  const quantity = lines[0]?.quantity
  const earlier = (await earlierItems(question, evidence)).slice(0, MAX_ITEMS)
  return quantity ? eitherOf(earlier).map((item) => ({ ...item, quantity })) : earlier
}
