import { describe, expect, test } from 'vitest'
import { BUILT_IN_TITLES } from '~/features/assistant/topics/built-in-topics'
import { bannedSubstancesIn } from '~/features/catalogue/banned-substances'
import { DEFAULT_TEXTS } from '~/features/company/defaults/texts'
import { findMentions } from '~/features/search/mentions'
import { buildSearchIndex } from '~/features/search/search-index'
import { slugify } from '~/lib/slug'
import { GUIDE_SUBJECTS } from '~/texts/guide-subjects'
import { guideEntrySchema } from './guide-schema'
import { MAX_ENTRIES } from './limits'
import { readSuppliedGuide, type SuppliedEntry } from './supplied-guide.server'
import { titleKey } from './titles.server'

const entries = await readSuppliedGuide()

const ANTIBIOTIC_NAME =
  /oxacin|cycline|cillin|m[iy]cin\b|[fph]enicol|tylosin|micosin|mulin|bacitracin|colistin|\bce(f|ph)[at]|\bsul(f|ph)a(?!te)|trimethoprim|फ्लॉक्सासिन|साइक्लिन|माइसिन|सिलिन|ఫ్లాక్సాసిన్|సైక్లిన్|మైసిన్|సిలిన్/i
/** These hold digits and are no figures: the two helplines, and names such as vitamin D3 or the R2B vaccine. */
const NOT_FIGURES = /\b(1962|112)\b|\b[A-Z]+-?\d+[A-Z]*\d*\b/g

type Text = SuppliedEntry['en']
const shown = ({ title, answer, callVet }: Text): string => [title, answer, callVet].join('\n')
const numbersIn = (text: Text): string[] => (shown(text).match(/\d+(?:[.,]\d+)*/g) ?? []).sort()
const slugsWhere = (isFaulty: (entry: SuppliedEntry) => unknown): string[] =>
  entries.filter(isFaulty).map(({ slug }) => slug)
const repeatsIn = (values: string[]): string[] => values.filter((value, at) => values.indexOf(value) !== at)

describe('the supplied guide', () => {
  test('has at least 120 entries, covers every subject, and leaves staff room for their own', () => {
    expect(entries.length).toBeGreaterThanOrEqual(120)
    expect(entries.length).toBeLessThanOrEqual(MAX_ENTRIES / 2)
    expect(new Set(entries.map(({ subject }) => subject))).toEqual(new Set(Object.keys(GUIDE_SUBJECTS)))
  })

  test('passes the checks of the form unchanged, with its subjects and needs, so that staff can save any entry', () => {
    for (const { en, hi, te, ...rest } of entries) {
      const fields = { ...rest, ...en, translations: { hi, te } }
      expect(guideEntrySchema.parse(fields)).toEqual(fields)
      expect(slugify(rest.slug, '')).toBe(rest.slug)
    }
  })

  test.each([
    ['en', /^[^\p{Script=Devanagari}\p{Script=Telugu}]+$/u],
    ['hi', /\p{Script=Devanagari}/u],
    ['te', /\p{Script=Telugu}/u],
  ] as const)('has a title, an answer and examples in %s', (language, script) => {
    const isWhole = ({ title, answer, examples }: Text): boolean =>
      script.test(title) && script.test(answer) && examples.length >= 3
    expect(slugsWhere((entry) => !isWhole(entry[language]))).toEqual([])
    expect(slugsWhere((entry) => Boolean(entry[language].callVet) !== Boolean(entry.en.callVet))).toEqual([])
  })

  test('answers in 40 to 120 English words', () => {
    const words = ({ en }: SuppliedEntry): number => en.answer.replace(/^- /gm, '').split(/\s+/).length
    expect(slugsWhere((entry) => words(entry) < 40 || words(entry) > 120)).toEqual([])
  })

  test('repeats no slug, and no title of its own, of the assistant or of the FAQ', () => {
    expect(repeatsIn(entries.map(({ slug }) => slug))).toEqual([])
    const own = entries.flatMap(({ en, hi, te }) => [en, hi, te].map(({ title }) => titleKey(title)))
    const others = [...BUILT_IN_TITLES, ...DEFAULT_TEXTS.faq.map(({ question }) => question)].map(titleKey)
    expect(repeatsIn([...new Set(others), ...own])).toEqual([])
  })

  test('has the same numbers in each language', () => {
    for (const { slug, en, hi, te } of entries) {
      expect.soft(numbersIn(hi), `${slug} in Hindi`).toEqual(numbersIn(en))
      expect.soft(numbersIn(te), `${slug} in Telugu`).toEqual(numbersIn(en))
    }
  })

  test('names a source wherever it gives a figure', () => {
    const hasFigure = ({ en }: SuppliedEntry): boolean => /\d/.test(shown(en).replace(NOT_FIGURES, ''))
    expect(slugsWhere((entry) => hasFigure(entry) && entry.sources.length === 0)).toEqual([])
    expect(slugsWhere(({ sources }) => sources.some(({ url }) => !/^https?:/.test(url)))).toEqual([])
  })

  test('names no antibiotic and no banned drug, except in a sentence which says that it is banned', () => {
    const sentences = entries.flatMap(({ en, hi, te }) =>
      [en, hi, te].flatMap((text) => shown(text).split(/[.।]\s|\n/)),
    )
    const naming = sentences.filter(
      (text) => ANTIBIOTIC_NAME.test(text) || bannedSubstancesIn([text]).length > 0,
    )
    expect(naming.filter((text) => !/\bare banned|प्रतिबंध|నిషేధ|నిషిద్ధ/.test(text))).toEqual([])
  })

  test('says when to call a veterinarian under every sign and disease', () => {
    expect(slugsWhere(({ subject, en }) => /^(signs|diseases)$/.test(subject) && !en.callVet)).toEqual([])
  })
})

test('no everyday Hindi or Telugu word of the subjects without medicines is heard as the name of a drug', () => {
  const texts = entries
    .filter(({ subject }) => ['starting', 'breeds', 'housing', 'hatching'].includes(subject))
    .flatMap(({ hi, te }) => [hi, te].flatMap((text) => [shown(text), ...text.examples]))
  const words = new Set(texts.join(' ').match(/[\p{Script=Devanagari}\p{Script=Telugu}]+/gu))
  const emptyCatalogue = buildSearchIndex([])
  expect(words.size).toBeGreaterThan(1000)
  const heard = [...words].filter((word) => findMentions(emptyCatalogue, word).notStocked.length > 0)
  expect(heard, 'add an everyday word to its list in search/words').toEqual(['फॉस्फोरस'])
})
