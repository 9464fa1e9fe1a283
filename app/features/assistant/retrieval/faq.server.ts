import type { WordClass } from '~/features/assistant/languages/language'
import { read, type Reading } from '~/features/assistant/reading'
import type { Question as FaqEntry } from '~/features/company/company'
import { readCompany } from '~/features/company/company.server'
import { untilChanged } from '~db/freshness'
import { meanTheSame, type Term, termsOf } from './terms'

export type FaqMatch = {
  entry: FaqEntry
  /** `same`: the visitor's question in other words. `near`: worth showing when nothing else answers. */
  likeness: 'same' | 'near' | 'none'
  /** Whether the entry's question has the word class; else whether its answer has. */
  isAbout: (wordClass: WordClass) => boolean
  touches: (wordClass: WordClass) => boolean
  /** It asks about something more particular than the visitor did, such as one city. */
  isNarrower: boolean
}

export const readProfile = untilChanged(['site'], readCompany)

const readFaq = untilChanged(['site'], () =>
  readProfile().faq.map((entry) => {
    const question = read(entry.question)
    return { entry, question, answer: read(entry.answer), terms: termsOf(question) }
  }),
)

const weightOf = (terms: Term[]): number => terms.reduce((sum, { weight }) => sum + weight, 0)
const wordingOf = ({ tokens }: Reading): string => tokens.map(({ text }) => text).join(' ')

/** Every entry of the FAQ, the likest first. */
export function rankFaq(asked: Reading): FaqMatch[] {
  const askedTerms = termsOf(asked)
  return readFaq()
    .map(({ entry, question, answer, terms }) => {
      const isOneLanguage = (question.language ?? 'en') === (asked.language ?? 'en')
      const missingFrom = (own: Term[], others: Term[]): Term[] =>
        own.filter((term) => !others.some((other) => meanTheSame(term, other, isOneLanguage)))
      const [onlyAsked, onlyListed] = [missingFrom(askedTerms, terms), missingFrom(terms, askedTerms)]
      const ofAsked = 1 - weightOf(onlyAsked) / weightOf(askedTerms) || 0
      const ofListed = 1 - weightOf(onlyListed) / weightOf(terms) || 0
      const sharesSubject = weightOf(terms) - weightOf(onlyListed) >= 0.99
      const isOtherDrug = [...onlyAsked, ...onlyListed].some(({ isDrug }) => isDrug)
      // One name swapped for another, as Guntur for Warangal, makes another question.
      const isSwap = [onlyAsked, onlyListed].every((own) => own.some(({ isUnknown }) => isUnknown))
      const isExact = wordingOf(question) === wordingOf(asked)
      const isComparable = sharesSubject && !isOtherDrug
      const isSame = isExact || (isComparable && !isSwap && ofAsked >= 0.6 && ofListed >= 0.65)
      const isNear = isComparable && Math.max(ofAsked, ofListed) >= 0.65 && Math.min(ofAsked, ofListed) >= 0.3
      const match: FaqMatch = {
        entry,
        likeness: isSame ? 'same' : isNear ? 'near' : 'none',
        isAbout: question.has,
        touches: answer.has,
        isNarrower: onlyListed.some(({ weight, families }) => weight === 1 && families.length === 0),
      }
      return { match, score: Number(isExact) + Number(isSame) + ofAsked + ofListed }
    })
    .sort((a, b) => b.score - a.score)
    .map(({ match }) => match)
}
