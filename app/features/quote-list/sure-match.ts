// Search decides which products are worth offering. These rules decide when one of them may be taken as meant.
import { LRUCache } from 'lru-cache'
import { sizesIn } from '~/features/catalogue/pack-size'
import { foldForSearch, splitWords } from '~/features/search/normalise'
import { substanceNamed, substanceSpelt } from '~/features/search/substances'
import { isFiller, isFormWord, isUnit, longFormOf } from '~/features/search/word-list'
import { withAsciiDigits } from '~/lib/phone'
import { namesPack, unitsDisagree } from './quantity'

type Candidate = { name: string; code: string | null; packaging: string | null; make: string | null }

const MIN_SHORTENED_LENGTH = 4
const ASKING_WORDS = new Set(
  splitWords(
    foldForSearch(`need needed want require required send quote quotation rate rates price prices order buy supply also
    please pls plz kindly urgent urgently sir bhejo bhejiye bhejna bhav chahiye kavali pampandi pampu naku naaku maku maaku
    भेजो भेजिए भेजें भाव रेट चाहिए కావాలి పంపండి రేటు ధర`),
  ),
)

/** A single letter is never filler, because it tells vitamin A from E and L- from DL-methionine. */
const isAsking = (word: string): boolean => ASKING_WORDS.has(word) || (word.length > 1 && isFiller(word))

/** Gives a text's words, with each substance under its usual name and "B 12" as "b12". */
function wordsOf(text: string): string[] {
  const folded = foldForSearch(text)
    .replace(/^(?:i|we) (?=need|want|require)/, '')
    .replace(/(\d) %/g, '$1%')
    .replace(/\b([bdk])[ -](\d{1,2})\b(?!%)/g, (whole, letter: string, number: string) =>
      substanceSpelt(letter + number) ? letter + number : whole,
    )
    .replace(/\b(\d+)(kg|g|ml|l)\b/g, '$1 $2')
  return splitWords(folded)
    .map(longFormOf)
    .flatMap((word) => (substanceNamed(word)?.name ?? word).split(' '))
}

/** Each line of a list is held against some thirty products, whose names, packs and makes recur. */
const labelWords = new LRUCache<string, string[]>({ max: 1000, memoMethod: wordsOf })

/** Leaves out words such as "please send rate", which would stop search from finding the product. */
export function withoutAskingWords(wording: string): string {
  return wording
    .replace(/^(?:i|we) (?=need|want|require)/i, '')
    .split(' ')
    .filter((word) => !ASKING_WORDS.has(splitWords(foldForSearch(word)).join(' ')))
    .join(' ')
}

const same = (typed: string, own: string): boolean => typed === own || `${typed}%` === own

/** "meth" may stand for methionine, but the whole name of one substance never stands for a longer one. */
function shortens(typed: string, own: string): boolean {
  return (
    typed.length >= MIN_SHORTENED_LENGTH &&
    !/\d/.test(typed) &&
    !substanceNamed(typed) &&
    own.startsWith(typed)
  )
}

/** Whether the product's own facts account for every word that the buyer wrote. */
function accountsFor({ name, code, packaging, make }: Candidate, typed: string[]): boolean {
  const inName = labelWords.memo(name)
  const facts = [...inName, ...[code, packaging, make].flatMap((label) => labelWords.memo(label ?? ''))]
  // A shortened word counts only beside a whole word of the name, since "sulpha" alone could be many things.
  const hasWholeWord = typed.some((word) => inName.includes(word) && !isFormWord(word))
  return typed.every(
    (word) =>
      facts.some((own) => same(word, own)) || (hasWholeWord && inName.some((own) => shortens(word, own))),
  )
}

/** Whether the buyer wrote the product's code, or all that matters of its name or of the other name in brackets. */
function isNamedBy({ name, code }: Candidate, typed: string[]): boolean {
  if (code && ` ${typed.join(' ')} `.includes(` ${wordsOf(code).join(' ')} `)) return true
  return [name.replace(/\(.*?\)/g, ' '), /\((.*?)\)/.exec(name)?.[1] ?? ''].some((label) => {
    const words = wordsOf(label)
    const isDrug = words.some((word) => substanceNamed(word)?.kind === 'drug')
    const needed = words.filter(
      (word, at) =>
        !(at === 0 && /^d?l$/.test(word)) &&
        !/^[\d.]+%?$|hydrate$|^hcl$|^hydrochloride$|^vitamin$/.test(word) &&
        !(isDrug && substanceNamed(word)?.kind === 'salt') &&
        !(word.length > 1 && (isFormWord(word) || isUnit(word) || isFiller(word))),
    )
    return (
      needed.length > 0 && needed.every((own) => typed.some((word) => same(word, own) || shortens(word, own)))
    )
  })
}

export const squashed = (text: string | null): string => splitWords(foldForSearch(text ?? '')).join('')

export function isWholeLabel({ name, code }: Candidate, wording: string): boolean {
  return squashed(wording) !== '' && [squashed(name), squashed(code)].includes(squashed(wording))
}

function hasPack({ packaging }: Candidate, quantity: string): boolean {
  if (!packaging || !namesPack(quantity)) return false
  const asked = withAsciiDigits(quantity).replace(/(?<=\d)x|x(?=\d)/gi, ' ')
  const [size] = sizesIn(packaging)
  if (size !== undefined) return sizesIn(asked).includes(size)
  return ` ${wordsOf(asked).join(' ')} `.includes(` ${labelWords.memo(packaging).slice(0, 2).join(' ')} `)
}

/** Within what search found, puts first those that have the strength, make and pack that the buyer wrote. */
export function closestFirst<Product extends Candidate>(
  candidates: Product[],
  wording: string,
  quantity: string,
): Product[] {
  const typed = wordsOf(wording)
  const closeness = (product: Product): number =>
    2 * typed.filter((word) => accountsFor(product, [word])).length + Number(hasPack(product, quantity))
  return candidates
    .map((product) => ({ product, score: closeness(product) }))
    .sort((a, b) => b.score - a.score)
    .map(({ product }) => product)
}

/** Gives the candidates that the wording fits word for word, with the one that is surely meant, if any is. */
export function fitCandidates<Product extends Candidate>(
  candidates: Product[],
  wording: string,
  quantity: string,
): { fitting: Product[]; sure?: Product } {
  const typed = wordsOf(wording).filter((word) => !isAsking(word))
  const whole = candidates.filter((product) => isWholeLabel(product, wording))
  let fitting =
    whole.length > 0 ? whole : candidates.filter((product) => typed.length > 0 && accountsFor(product, typed))
  const packed = fitting.filter((product) => hasPack(product, quantity))
  if (packed.length > 0) fitting = packed
  const [only] = fitting
  const isSure =
    only &&
    fitting.length === 1 &&
    (whole.length > 0 || isNamedBy(only, typed)) &&
    !unitsDisagree(quantity, only.packaging ?? '')
  return { fitting, sure: isSure ? only : undefined }
}
