// A term is a word in the one spelling that a product's name and a file's name are compared in.
import { soundKey } from '~/features/search/sound'
import {
  looksLikeDrug,
  type Substance,
  substanceNamed,
  SUBSTANCES,
  substanceSpelt,
} from '~/features/search/substances'

/** A `general` word, like "powder", is shared by unrelated products. A `plain` one may be a brand. */
export type TermKind = 'drug' | 'substance' | 'salt' | 'general' | 'number' | 'plain'
export type Term = { key: string; word: string; kind: TermKind }

const MAX_PHRASE_WORDS = 4
const MIN_RESPELT_LENGTH = 5

const GENERAL = new Set(
  `oral suspension solution soluble powder liquid granule tablet injection injectable premix bolus syrup feed water
  grade vitamin acid vet veterinary poultry ip bp usp d l dl bottle drum bag pouch can jar sachet box`.split(
    /\s+/,
  ),
)
const LINKING = new Set(['and', 'with', 'of', 'for', 'the', 'in', 'by'])
const SHORT_FORMS = new Map(
  `vit:vitamin sol:solution soln:solution pwd:powder pdr:powder powd:powder liq:liquid lqd:liquid susp:suspension
  syp:syrup tab:tablet tabs:tablet btl:bottle kgs:kg kilo:kg gm:g gms:g gram:g grams:g lt:l ltr:l ltrs:l lit:l
  litre:l liter:l litres:l liters:l percent:% pct:% pc:%`
    .split(/\s+/)
    .map((pair) => pair.split(':') as [string, string]),
)
const UNITS = new Set(['kg', 'g', 'mg', 'l', 'ml', '%'])
const SUBSTANCE_WORDS = new Set(SUBSTANCES.flatMap(({ names }) => names.flatMap((name) => name.split(' '))))

/** Cuts a word where letters meet digits, as in "alb25" or "25kg". */
export function partsOf(word: string): string[] {
  return word.match(/\d+(?:\.\d+)?|[^\d.]+/g) ?? []
}

/** Undoes the spacing of "vitaminb12", "b 12" and "oxy tetracycline". */
function respace(words: string[]): string[] {
  const parts = words
    .flatMap((word) => /^(vitamin|vit(?!a$))([a-ek]\d*|ad3ec?)$/.exec(word)?.slice(1) ?? word)
    .flatMap((word) => (substanceSpelt(word) ? word : partsOf(word)))
  const joined: string[] = []
  for (const part of parts) {
    const last = joined.at(-1) ?? ''
    // "B1 2" is a second photo of B1, and never B12.
    const joinsNumbers = /\d$/.test(last) && /^\d/.test(part)
    if (last && !joinsNumbers && SUBSTANCE_WORDS.has(last + part)) joined[joined.length - 1] = last + part
    else joined.push(SHORT_FORMS.get(part) ?? part)
  }
  return joined
}

function wordTerm(word: string): Term {
  if (/^\d/.test(word)) return { key: word, word, kind: 'number' }
  const singular = word.length > 4 ? word.replace(/s$/, '') : word
  if (GENERAL.has(singular)) return { key: singular, word: singular, kind: 'general' }
  const isRespelt = word.length >= MIN_RESPELT_LENGTH && /^[a-z]+$/.test(word)
  return { key: isRespelt ? soundKey(singular) : word, word, kind: looksLikeDrug(word) ? 'drug' : 'plain' }
}

function substanceTerms({ name, kind }: Substance): Term[] {
  if (kind === 'vitamin') return [wordTerm('vitamin'), { key: name, word: name, kind: 'substance' }]
  return name.split(' ').map((word) => {
    const term = wordTerm(word)
    if (term.kind === 'general') return term
    if (substanceSpelt(word)?.kind === 'salt') return { ...term, kind: 'salt' }
    return { ...term, kind: kind === 'drug' ? 'drug' : 'substance' }
  })
}

/** Reads the longest substance's name or the quantity at the start of `words`, or else one word. */
function readFirst(words: string[]): { terms: Term[]; length: number } {
  const [word = '', next = ''] = words
  for (let length = words.length; length > 0; length--) {
    const substance = length > 1 ? substanceSpelt(words.slice(0, length).join(' ')) : substanceNamed(word)
    if (substance) return { terms: substanceTerms(substance), length }
  }
  if (/^\d/.test(word) && UNITS.has(next)) return { terms: [wordTerm(word + next)], length: 2 }
  return { terms: LINKING.has(word) ? [] : [wordTerm(word)], length: 1 }
}

export function termsOf(words: string[]): Term[] {
  const spaced = respace(words)
  const found: Term[] = []
  for (let at = 0; at < spaced.length;) {
    const { terms, length } = readFirst(spaced.slice(at, at + MAX_PHRASE_WORDS))
    found.push(...terms)
    at += length
  }
  return found
}

export function isSubstance({ kind }: Term): boolean {
  return kind === 'drug' || kind === 'substance'
}

/** Tells whether a term can say which product is meant, as "powder", "HCl" and "25 kg" cannot. */
export function isDistinctive(term: Term): boolean {
  return isSubstance(term) || term.kind === 'plain'
}

/** Tells whether a term of a file's name stands for a term of a product: "susp" for suspension, or 10 for 10%. */
export function standsFor(written: Term, own: Term): boolean {
  if (written.key === own.key) return true
  if (own.kind === 'general')
    return written.kind === 'plain' && written.word.length >= 3 && own.word.startsWith(written.word)
  if (own.kind !== 'number' || written.kind !== 'number') return false
  const [[amount, unit], [ownAmount, ownUnit]] = [partsOf(written.key), partsOf(own.key)]
  return Number(amount) === Number(ownAmount) && (!unit || !ownUnit || unit === ownUnit)
}
