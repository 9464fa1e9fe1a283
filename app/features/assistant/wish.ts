// Tells from a message's topics whether the visitor wants our team to do something, or only asks a question.
import { findQuantities } from '~/features/quote-list/quantity'
import type { WishKind } from './answer'
import { type Decision, isClear, isConfident } from './decide'
import type { Evidence } from './look-up/look-up.server'
import { mentionsIn } from './look-up/products.server'
import { maskedText, namesSubstance, type Question } from './question.server'
import { isAboutProduct, isIn } from './topics/built-in-topics'
import { rankTopics, type TopicIndex, type TopicScore } from './topics/topic-index'

const MAX_RANKED_CLAUSES = 6
const MIN_LIST_QUANTITIES = 3
const CLAUSE_END = /(?<=[;?!।\n]|\D,|\p{L}{2}\. )|(?= (?:but|and|lekin|aur|kani|लेकिन|और|కానీ) )/iu

// The topic index weighs words and not their order, so one small word cannot outweigh "call me" or "order".
// These patterns tell apart what it cannot.
const REFUSALS = [
  /\b(?:don['’]?t|do not|never|(?<!bus )stop|cancel\w*|not (?:now|yet|to|going|ready|interested|need\w*|order\w*|buy\w*)|no (?:need|more|calls?|orders?|phone)|won['’]?t|will not)\b/i,
  /\b(?:mat|nakk?o|(?:nahi|nahin|nhi)(?! sakt| \w+ (?:call|phone) (?:karo|kij))|(?:naa?|nai) (?:kar|kij|bhej|chahi|hona)\w*)\b/i,
  /(?:^|\s)(?:मत|नक्?क?ो|नहीं?(?! सक|ं))(?=[\s,।]|$)|(?:^|\s)ना? (?:कर|कीज|भेज)|कैंसल|रद्द/,
  // Telugu refuses by a verb's ending, which "Tamil Nadu", "Madhu", "మీ వద్ద" (with you) and "పొద్దున" (morning) resemble.
  /\b(?:(?!poddu)\w*[ao]ddh?(?:u|andi)|(?:v|che+y+|pamp|pett)v?[ao]dh?u|\w+kandi|(?:avasaram|akkara?) ?ledh?u)\b/i,
  /(?:వ|ఒ|(?<=\S\S)ొ)ద్ద(?:ు(?!న)|ండ|ని|న్న)|కండి|(?:అవసరం|అక్కర్?) ?లేదు|క్యాన్సిల్|రద్దు/,
]
const ASKS_TO_SEND = /\b(?:quot|send|snd|share|bhej|pamp)|कोटेशन|भेज|కొటేషన్|పంప/i
const CALL_OR_ORDER = /\b(?:call|ring|phone|order|buy|cancel)|कॉल|फ़?ोन|ऑर्डर|కాల్|ఫోన్|ఆర్డర్/i
const NEEDS = /\b(?:need|require|chahiye|kavali)|चाहिए|కావాలి/i
const ONLY_ASKS =
  /\b(?:how (?:to|do|can|should)|how much .*(?:feed|water)|do you (?:have|sell)(?!.*send)|i(?: will|['’]?ll) (?:call|ring)|kaise|karung[ai]|ela|chestanu)\b|\bwho called|कैसे|करूँग|करूंग|ఎలా|చేస్తాను/i

const refuses = (clause: string): boolean => REFUSALS.some((pattern) => pattern.test(clause))

/** Leaves out the clauses that refuse something, as in "send 5 bags, but do not call". */
export function withoutRefusals(text: string): string {
  return text
    .split(CLAUSE_END)
    .filter((clause) => !refuses(clause))
    .join('')
}

function rank(index: TopicIndex, text: string): TopicScore[] {
  const mentions = mentionsIn(text)
  return rankTopics(index, maskedText(text, mentions))
}

/** "Need 500 kg, send rate" is both an order and a price question, so their probabilities count together. */
function kindOf(text: string, topics: TopicScore[], isSure: typeof isClear): WishKind | null {
  const [best] = topics
  if (ONLY_ASKS.test(text)) return null
  if (best?.key === 'callMe') return isSure(best) ? 'call' : null
  if (best?.key !== 'price' && best?.key !== 'order') return null
  const probability = topics
    .filter(({ key }) => key === 'price' || key === 'order')
    .reduce((sum, score) => sum + score.probability, 0)
  if (!isSure({ ...best, probability })) return null
  if (best.key === 'order') return 'order'
  return findQuantities(text).length > 0 || ASKS_TO_SEND.test(text) ? 'quote' : null
}

/** A bare quantity in a longer message, such as "500 kg feed", is no order unless its clause names a product. */
function kindsOfClauses(index: TopicIndex, text: string): WishKind[] {
  const clauses = text.split(CLAUSE_END).filter((clause) => clause.trim())
  if (clauses.length < 2) return []
  return clauses.slice(-MAX_RANKED_CLAUSES).flatMap((clause) => {
    const kind = kindOf(clause, rank(index, clause), isClear)
    return kind && (kind !== 'order' || namesSubstance(mentionsIn(clause))) ? kind : []
  })
}

export function wishKindOf(
  index: TopicIndex,
  { text, history }: Question,
  decision: Decision,
  { topics }: Evidence,
): WishKind | null {
  const topicKey = decision.kind === 'topic' ? decision.topicKey : null
  const wanted = withoutRefusals(text)
  if (!/\p{L}/u.test(wanted) || isIn(topicKey, 'notOurs')) return null
  if (wanted !== text)
    return kindOf(wanted, rank(index, wanted), isClear) ?? kindsOfClauses(index, wanted)[0] ?? null
  if (topicKey === 'yes') return history.at(-1)?.action === 'quote' ? 'quote' : null
  // Goods that no example names, as in "send 5 cans of Zorbex", may find no topic of trade.
  const isOfGoods = !topicKey || topicKey === 'availability' || topicKey === 'pack'
  const asksForThem = (ASKS_TO_SEND.test(text) || NEEDS.test(text)) && !ONLY_ASKS.test(text)
  const quantities = findQuantities(text).length
  if (isOfGoods && asksForThem && quantities > 0) return 'order'
  // A buyer pastes a list with no word of asking.
  const isList = quantities >= MIN_LIST_QUANTITIES && isAboutProduct(topics[0]?.key) && !text.includes('?')
  if (isOfGoods && isList && !ONLY_ASKS.test(text)) return 'quote'
  // An FAQ entry or a passage that answers the message outranks its likeliest topic.
  const isOwnTopic = decision.kind === 'unsure' || topicKey === topics[0]?.key
  return (isOwnTopic ? kindOf(text, topics, isConfident) : null) ?? kindsOfClauses(index, text)[0] ?? null
}

/** Whether the message takes back a call or an order, which staff must hear of if they were asked for one. */
export function takesWishBack({ text }: Question): boolean {
  return text
    .split(CLAUSE_END)
    .some((clause) => refuses(clause) && (CALL_OR_ORDER.test(clause) || ASKS_TO_SEND.test(clause)))
}
