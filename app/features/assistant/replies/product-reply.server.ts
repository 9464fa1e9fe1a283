// Replies about products, from their stored facts.
import type { Phrase } from '~/features/assistant/languages/language'
import { say } from '~/features/assistant/languages/languages'
import type { Evidence } from '~/features/assistant/look-up/look-up.server'
import {
  categorySource,
  findEach,
  type FoundProducts,
  readCategories,
  searchSource,
} from '~/features/assistant/look-up/products.server'
import { type Question, tellsOfIllness } from '~/features/assistant/question.server'
import { isIn, type KeyIn } from '~/features/assistant/topics/built-in-topics'
import { isAntibiotic } from '~/features/catalogue/antibiotics'
import type { Product } from '~/features/catalogue/product'
import { foldForSearch } from '~/features/search/normalise'
import { PATHS } from '~/lib/paths'
import { notRecordedReply } from './company-reply.server'
import {
  compareProducts,
  describeProducts,
  type Detail,
  detailOf,
  productLine,
  textsOf,
} from './product-text.server'
import { joinReplies, lines, type Reply } from './reply'

const MAX_IN_DETAIL = 3
const MAX_CATEGORIES = 8
/** A form or a strength, which the product found may not have. */
const VARIANT = /^(injection|tablet|bolus|ointment|spray|\d[\d.]*%)/

export function catalogueReply({ language }: Question): Reply {
  const categories = readCategories().slice(0, MAX_CATEGORIES)
  if (categories.length === 0) return notRecordedReply(language)
  return {
    text: lines(
      say(language, 'categories'),
      ...categories.map(({ name, productCount }) => `– ${name} (${productCount})`),
    ),
    pages: [{ type: 'page', title: 'All products', url: PATHS.products }, ...categories.map(categorySource)],
  }
}

function headingOf(
  { tokens, mentions }: Question,
  { by, products }: FoundProducts,
  asksIfListed: boolean,
): Phrase {
  const known = foldForSearch(products.map(({ name, composition }) => `${name} ${composition}`).join(' '))
  if (by === 'search' || tokens.some(({ text }) => !known.includes(VARIANT.exec(text)?.[0] ?? '')))
    return 'closest'
  if (!asksIfListed || mentions.notStocked.length > 0) return by === 'need' ? 'forNeed' : 'details'
  return products.length === 1 ? 'listed' : 'listedMany'
}

function quoteProductIn({ mentions }: Question, { by, products }: FoundProducts): Product | undefined {
  const isNamedAsNeed = mentions.needs.some(({ need }) =>
    foldForSearch(products[0]?.name ?? '').includes(need),
  )
  return by === 'name' || products.length === 1 || isNamedAsNeed ? products[0] : undefined
}

/** `asksIfListed` allows a "Yes", which must not seem to answer another question, such as whether it suits ducks. */
export function listReply(question: Question, found: FoundProducts, asksIfListed = false): Reply {
  const { language } = question
  const { products, more } = found
  const isPrescribed = products.some((product) => product.isPrescriptionOnly || isAntibiotic(product))
  return {
    text: lines(
      say(language, headingOf(question, found, asksIfListed)),
      ...describeProducts(products, language),
      more && say(language, 'more'),
      isPrescribed ? say(language, 'prescriptionOnly') : found.by === 'need' && say(language, 'askVet'),
    ),
    products,
    quoteProduct: quoteProductIn(question, found),
    pages: more ? [more] : [],
  }
}

function detailReply(question: Question, found: FoundProducts, details: Detail[]): Reply {
  const { language } = question
  const products = found.products.slice(0, MAX_IN_DETAIL)
  const known = details.filter((detail) => products.some((product) => detailOf(product, detail, language)))
  const isAdvice = details.includes('usage') || details.includes('caution')
  const facts: Reply = {
    text: lines(
      say(language, 'details'),
      ...(known.length > 0
        ? new Set(products.map((product) => productLine(product, known, language)))
        : describeProducts(products, language)),
      isAdvice && say(language, 'askVet'),
    ),
    products,
    quoteProduct: quoteProductIn(question, found),
  }
  return known.length < details.length ? joinReplies([facts, notRecordedReply(language)]) : facts
}

function doseReply({ language }: Question, found: FoundProducts | null): Reply {
  const products = found?.by === 'name' ? found.products.slice(0, MAX_IN_DETAIL) : []
  const doses = products.map((product) => {
    const { name, usage } = textsOf(product, language)
    const quoted = usage.dosage.map((line) => `“${line}”`)
    return quoted.length > 0 && lines(say(language, 'doseOnRecord', { name }), ...quoted)
  })
  // The packs of one product mostly share their dosage.
  return { text: lines(...new Set(doses), say(language, 'dose')), products, isFixed: true }
}

function compareReply(question: Question, found: FoundProducts): Reply {
  const { language, mentions } = question
  const isOfEarlier = mentions.named.length + mentions.needs.length === 0
  const products = (isOfEarlier ? found.products : findEach(question)).slice(0, MAX_IN_DETAIL)
  if (products.length < 2) return listReply(question, found)
  return {
    text: lines(
      say(language, 'compared'),
      ...compareProducts(products, language),
      say(language, 'whichSuits'),
    ),
    products,
    // Choosing between antibiotics is a veterinarian's work, and a model might try.
    isFixed: products.some(isAntibiotic),
  }
}

const capitalised = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1)

/** A name that may be a misspelling of a stocked drug is asked about. No model rewords that, since it might guess. */
function notListedReply({ language, mentions: { notStocked, doubts } }: Question): Reply {
  const questions = doubts.map(({ names }): Reply => ({
    text: say(language, 'didYouMeanDrug', { names: names.map(capitalised).join(' / ') }),
    pages: names.map((name) => ({ ...searchSource(name), title: capitalised(name) })),
    isFixed: true,
  }))
  const unlisted = notStocked.filter((name) => !doubts.some(({ wording }) => wording === name))
  if (questions.length > 0 && unlisted.length === 0) return joinReplies(questions)
  const names = unlisted.map(capitalised).join(', ')
  const text = say(language, names ? 'notListedNamed' : 'notListed', { names })
  return joinReplies([...questions, { text, action: 'callback', isUnanswered: true }])
}

function replyWithoutProducts(key: string, question: Question, { otherWords }: Evidence): Reply[] {
  const { mentions, language } = question
  const namesSomething = otherWords.length + mentions.needs.length > 0
  if (mentions.notStocked.length > 0)
    return key === 'usage' || key === 'caution' ? [{ text: say(language, 'askVet') }] : []
  if (isIn(key, 'trade')) return namesSomething ? [notListedReply(question)] : []
  if (key === 'availability') return [namesSomething ? notListedReply(question) : catalogueReply(question)]
  return [{ text: say(language, 'whichProduct'), isUnanswered: true }]
}

export function productReply(
  key: KeyIn<'product' | 'detail' | 'trade'>,
  question: Question,
  evidence: Evidence,
): Reply {
  const { language, mentions } = question
  const { products: found, alsoAsked, otherWords } = evidence
  if (key === 'dose') return doseReply(question, found)
  const seeksTreatment = key === 'usage' || key === 'compare' || found?.by !== 'name'
  if (seeksTreatment && tellsOfIllness(question)) return { text: say(language, 'vet'), isFixed: true }

  const asked = [...new Set([key, ...alsoAsked])]
  const details = asked.filter((own) => isIn(own, 'detail'))
  const trade = asked.find((own) => isIn(own, 'trade'))
  const parts: Reply[] = []
  if (!found) parts.push(...replyWithoutProducts(key, question, evidence))
  else if (key === 'compare') parts.push(compareReply(question, found))
  else if (details.length > 0) parts.push(detailReply(question, found, details))
  else
    parts.push(
      listReply(question, found, key === 'availability' && otherWords.length === 0 && question.has('want')),
    )
  if (mentions.notStocked.length > 0) parts.push(notListedReply(question))
  if (trade) parts.push({ text: say(language, trade), action: 'quote' })
  return joinReplies(parts)
}
