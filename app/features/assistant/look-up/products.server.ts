import type { Source } from '~/features/assistant/answer'
import type { Question } from '~/features/assistant/question.server'
import { is } from '~/features/assistant/reading'
import { isAntibiotic, isInAntibioticCategory } from '~/features/catalogue/antibiotics'
import { bannedSubstancesIn } from '~/features/catalogue/banned-substances'
import { listCategoriesWithCounts } from '~/features/catalogue/categories.server'
import { type CategoryWithCount, inBrowsingOrder } from '~/features/catalogue/category'
import { firstOfEachFamily, readFamilies } from '~/features/catalogue/families.server'
import type { Product } from '~/features/catalogue/product'
import { readSearchIndex } from '~/features/catalogue/product-search.server'
import { productsById } from '~/features/catalogue/products-by-id.server'
import { isMeantFor } from '~/features/guide/entry-products.server'
import { findMentions, type Mentions } from '~/features/search/mentions'
import { foldForSearch, splitWords } from '~/features/search/normalise'
import { searchProducts } from '~/features/search/search'
import { readStaffWords } from '~/features/search/staff-words.server'
import { substanceSpelt } from '~/features/search/substances'
import { isEveryday, isFormWord } from '~/features/search/word-list'
import { withoutOtherSenses } from '~/features/search/words/needs'
import { PATHS, productCategoryPath, withQuery } from '~/lib/paths'
import { untilChanged } from '~db/freshness'

export type FoundProducts = {
  by: 'name' | 'need' | 'category' | 'search'
  products: Product[]
  /** Where to see further ones, if there are any. */
  more: Source | null
}

const MAX_SHOWN = 5
/** Enough to fill a reply after those that may not be offered are taken out. */
const MAX_LOADED = 15
const MAX_SEARCH_WORDS = 4

export const readCategories = untilChanged(['catalogue'], (): CategoryWithCount[] =>
  inBrowsingOrder(listCategoriesWithCounts()).filter(({ productCount }) => productCount > 0),
)

export function mentionsIn(text: string): Mentions {
  return findMentions(readSearchIndex().index, text, readStaffWords())
}

export function bannedIn({ name, composition }: Product): string[] {
  return bannedSubstancesIn([name, composition])
}

export function categorySource({ name, slug }: { name: string; slug: string }): Source {
  return { type: 'page', title: name, url: productCategoryPath(slug) }
}

export function searchSource(search: string): Source {
  return { type: 'page', title: 'Products', url: withQuery(PATHS.products, { search }) }
}

function load(
  by: FoundProducts['by'],
  ids: number[],
  page: Source,
  mayOffer: (product: Product) => boolean = () => true,
): FoundProducts | null {
  const loaded = productsById(ids.slice(0, MAX_LOADED))
  const allowed = loaded.filter((product) => bannedIn(product).length === 0 && mayOffer(product))
  const products = allowed.slice(0, MAX_SHOWN)
  const hasMore = allowed.length > MAX_SHOWN || ids.length > MAX_LOADED
  return products.length === 0 ? null : { by, products, more: hasMore ? page : null }
}

/** Among `minFamilies` or more, one pack stands for its family, or the first product's packs would fill the reply. */
function onePackEach(ids: number[], minFamilies = 2): number[] {
  const { members } = readFamilies()
  const firsts = firstOfEachFamily(ids.flatMap((id) => members.get(id) ?? []))
  return firsts.length < minFamilies ? ids : firsts.map(({ id }) => id)
}

/** What is in every list, if anything is; otherwise the lists' best by turns. */
function combine(lists: number[][]): number[] {
  const [first = [], ...others] = lists
  if (others.length === 0) return [...new Set(first)]
  const sets = others.map((ids) => new Set(ids))
  const inAll = first.filter((id) => sets.every((set) => set.has(id)))
  const heads = lists.flatMap((ids) => ids.slice(0, 1))
  return [...new Set([...inAll.slice(0, 2), ...heads, ...inAll, ...lists.flat()])]
}

/** Keeps the products that pass a test, unless none does. */
function preferring(found: FoundProducts | null, test: (product: Product) => boolean): FoundProducts | null {
  const products = found?.products.filter(test) ?? []
  return found && products.length > 0 ? { ...found, products } : found
}

const headlineOf = ({ name, shortDescription }: Product): string =>
  withoutOtherSenses(foldForSearch(`${name} ${shortDescription}`))

/** The products that the message names, or else those with `earlierIds`. */
export function findNamed(
  { mentions: { named }, tokens }: Question,
  earlierIds: number[],
): FoundProducts | null {
  const ids = combine(named.length > 0 ? named.map((mention) => mention.ids) : [earlierIds])
  const wording = named[0]?.wording ?? ''
  // A toxin binder holds calcium too, but is not what a buyer of calcium means.
  const isIngredient = named.length === 1 && substanceSpelt(wording)?.kind === 'ingredient'
  const all = load('name', isIngredient ? onePackEach(ids, MAX_SHOWN) : ids, searchSource(wording))
  const found = isIngredient ? preferring(all, (product) => headlineOf(product).includes(wording)) : all
  // "20 bottles" tells which of two products with one substance is meant.
  const container = tokens.find((token) => is(token, 'container'))?.text.replace(/e?s$/, '')
  // So does "oral suspension", said without the rest of the name.
  const saidForms = tokens.map(({ text }) => text).filter(isFormWord)
  const fits = ({ name, packaging }: Product): number =>
    4 * splitWords(foldForSearch(name)).filter((word) => saidForms.includes(word)).length +
    2 * Number(container !== undefined && foldForSearch(packaging ?? '').includes(container)) +
    Number(foldForSearch(name).startsWith(`${wording} (`))
  return found && { ...found, products: found.products.toSorted((a, b) => fits(b) - fits(a)) }
}

/** A need never brings up an antibiotic, whatever staff's text says of it, unless antibiotics were asked for. */
export function findForNeeds({ mentions: { needs } }: Question): FoundProducts | null {
  const wantsAntibiotics = needs.some(({ need }) => need === 'antibiotics')
  const page = searchSource(needs[0]?.need ?? '')
  const isForIllness = needs.some(({ needsVet }) => needsVet)
  const mayOffer = (product: Product): boolean =>
    wantsAntibiotics || (!isAntibiotic(product) && (isForIllness || !isInAntibioticCategory(product)))
  const isMeantForIt = (product: Product): boolean => needs.some(({ need }) => isMeantFor(need, product))
  return preferring(
    load('need', onePackEach(combine(needs.map(({ ids }) => ids))), page, mayOffer),
    isMeantForIt,
  )
}

export function findInCategory({ tokens, mentions }: Question): FoundProducts | null {
  const singular = (word: string): string => word.replace(/s$/, '')
  const said = new Set(tokens.map(({ text }) => singular(text)))
  const category = readCategories().find(({ name }) => {
    const parts = foldForSearch(name)
      .split(/&|,| and /)
      .map((part) => splitWords(part).map(singular))
    return parts.some(
      (words) => words.length > 0 && words.every((word) => said.has(word)) && !/^other$/.test(words.join()),
    )
  })
  if (!category || mentions.needs.length > 1) return null
  const { index, categorySlugs } = readSearchIndex()
  const ids = [...new Set([...(mentions.needs[0]?.ids ?? []), ...index.ids])]
  return load(
    'category',
    onePackEach(ids.filter((id) => categorySlugs.get(id) === category.slug)),
    categorySource(category),
  )
}

/** For words that only staff's descriptions have, such as "antiseptic". Every word must be found. */
export function findByWords(words: string[]): FoundProducts | null {
  if (words.length > MAX_SEARCH_WORDS || words.every((word) => isEveryday(word) || word.length < 4))
    return null
  const search = words.join(' ')
  const { hits } = searchProducts(readSearchIndex().index, search, { wordList: readStaffWords() })
  const holdsWords = (product: Product): boolean => {
    const own = splitWords(
      foldForSearch([product.name, product.composition, product.make, product.shortDescription].join(' ')),
    )
    return words.every((word) => own.some((other) => other.startsWith(word.replace(/s$/, ''))))
  }
  const isNameByEar = (product: Product): boolean =>
    hits.length <= MAX_SHOWN &&
    hits[0]?.isClose === true &&
    words.length === 1 &&
    foldForSearch(product.name).startsWith(search.slice(0, 3))
  const found = load(
    'search',
    hits.map(({ id }) => id),
    searchSource(search),
    (product) => isNameByEar(product) || (holdsWords(product) && !isAntibiotic(product)),
  )
  return found && { ...found, more: null }
}

/** The best product for each thing that the message names, to be compared. */
export function findEach(question: Question): Product[] {
  const { named, needs } = question.mentions
  const only = (mentions: Partial<Mentions>): Question => ({
    ...question,
    mentions: { ...question.mentions, named: [], needs: [], ...mentions },
  })
  const lists = [
    ...named.map((mention) => findNamed(only({ named: [mention] }), [])),
    ...needs.map((need) => (need.needsVet ? null : findForNeeds(only({ needs: [need] })))),
  ]
  const best = lists.flatMap((found) => found?.products.slice(0, 1) ?? [])
  return [...new Map(best.map((product) => [product.id, product])).values()]
}
