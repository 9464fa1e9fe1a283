import { eq } from 'drizzle-orm'
import fc from 'fast-check'
import { beforeEach, describe, expect, test } from 'vitest'
import { DEFAULT_TEXTS } from '~/features/company/defaults/texts'
import { db } from '~db/connection'
import { posts } from '~db/schema/blog'
import { products } from '~db/schema/catalogue'
import { preferences } from '~db/schema/preferences'
import { insertProduct } from '../../../scripts/eval/catalogues'
import { withTestDatabase } from '../../../scripts/testing/test-database'
import { answerQuestion } from './answer-question.server'
import { LANGUAGES } from './languages/languages'

withTestDatabase({ SAMPLE_CONTENT: '1' }, { hasGuide: true })

const ask = (query, history = []) =>
  answerQuestion({ query, history, useModel: true, personalDetails: null, countModelCall: () => 1 })
const titlesOf = ({ sources }) => sources.map(({ title }) => title)

async function converse(...queries) {
  const history = []
  let answer
  for (const query of queries) {
    answer = await ask(query, history.slice(-5))
    history.push({ role: 'user', content: query }, { role: 'assistant', content: answer.answer })
  }
  return answer
}

function saveCompany(value) {
  db()
    .insert(preferences)
    .values({ key: 'company', value })
    .onConflictDoUpdate({ target: preferences.key, set: { value } })
    .run()
}

test('a price question offers the quote form, filled with the product', async () => {
  expect(await converse('do you have enrofloxacin', 'price for 20 bottles?')).toMatchObject({
    action: 'quote',
    quoteProduct: { name: 'Enrofloxacin Oral Solution 10%' },
    sources: [{ type: 'product', url: '/product/enrofloxacin-oral-solution-10' }, { type: 'product' }],
    answerer: 'built-in',
    outcome: 'answered',
    providerFailure: null,
  })
})

test.each([
  ['price of Albendazole Oral Suspension', 'Albendazole Oral Suspension 2.5%'],
  ['levamisole soluble powder rate', 'Levamisole Soluble Powder 30%'],
  ['price of piperazine solution', 'Piperazine Oral Solution 45%'],
  ['price of albendazole', 'Albendazole'],
])('the form named in %j chooses the product to quote', async (query, name) => {
  expect((await ask(query)).quoteProduct).toMatchObject({ name })
})

describe.each([{ isPublished: false }, { deletedAt: '2026-01-01T00:00:00.000Z' }])(
  'a record with %o',
  (hidden) => {
    test('is no longer cited, by name, need or follow-up', async () => {
      const first = await ask('do you have ivermectin')
      expect(titlesOf(first)).toEqual(['Ivermectin'])
      db().update(products).set(hidden).where(eq(products.name, 'Ivermectin')).run()
      const history = [
        { role: 'user', content: 'do you have ivermectin' },
        { role: 'assistant', content: first.answer },
      ]
      for (const query of [
        'do you have ivermectin',
        'medicine for lice',
        'which make is it?',
        'show me dewormers',
      ]) {
        const answer = await ask(query, history)
        expect(titlesOf(answer)).not.toContain('Ivermectin')
        expect(answer.answer).not.toContain('• Ivermectin')
      }
    })

    test('is no longer offered as an article', async () => {
      const questions = ['tips on brooding', 'how many crops should be full after eight hours']
      for (const query of questions)
        expect(titlesOf(await ask(query))).toContain('Brooding: getting the first week right')
      db().update(posts).set(hidden).where(eq(posts.slug, 'brooding-first-week')).run()
      for (const query of questions)
        expect((await ask(query)).sources.filter(({ type }) => type === 'post')).toEqual([])
    })
  },
)

describe('a question that staff add to the FAQ', () => {
  test.each([
    [
      'Do you give goods on credit?',
      ['can i get credit', 'udhar milega kya', 'क्या उधार मिलता है', 'అరువు ఇస్తారా', 'credit istara'],
    ],
    ['Do you sell day old chicks?', ['are chicks available', 'chuje milenge kya', 'కోడి పిల్లలు అమ్ముతారా']],
    [
      'How long does delivery take?',
      ['delivery takes how many days', 'डिलीवरी में कितने दिन लगते हैं', 'delivery enni rojulu padutundi'],
    ],
    [
      'Do you have ciprofloxacin?',
      ['ciprofloxacin available?', 'सिप्रोफ्लोक्सासिन मिलेगा', 'need ciprofloxacine'],
    ],
    ['Is there parking for lorries?', ['can lorries park there', 'lorry parking?']],
    ['क्या आप इनक्यूबेटर बेचते हैं?', ['इनक्यूबेटर मिलेगा क्या', 'do you sell incubators']],
    ['will u put stall in hitex expo', ['hitex stall number?', 'which stall at poultry expo']],
    ['meeru sample istara', ['sample dorukutunda', 'can I get a sample']],
    ['Do you have a branch in Vijayawada?', ['any vijayawada branch', 'విజయవాడలో బ్రాంచ్ ఉందా']],
  ])('%s is then answered, in other words too', async (question, rewordings) => {
    expect((await ask(question)).answer).not.toContain('counter seven')
    saveCompany({ faq: [...DEFAULT_TEXTS.faq, { question, answer: 'Ask at counter seven.' }] })
    for (const query of [question, ...rewordings])
      expect(await ask(query), query).toMatchObject({
        answer: expect.stringContaining('counter seven'),
        outcome: 'answered',
      })
  })

  test.each([
    ['Do you have ciprofloxacin?', 'Do you have norfloxacin?'],
    ['Do you deliver to Nepal?', 'Do you deliver to Assam?'],
    ['Do you deliver to Nepal?', 'Shipping information'],
    ['Do you have a showroom or franchise in Nepal?', 'franchise showroom in assam'],
    ['Do you sell day old chicks?', 'vitamins for chicks'],
    ['Is tylosin safe for laying hens in summer?', 'Is neomycin safe for laying hens in summer?'],
    ['Do you have colistin?', 'Do you have colistin?'],
  ])('%s does not answer %s', async (question, query) => {
    saveCompany({ faq: [{ question, answer: 'Ask at counter seven.' }, ...DEFAULT_TEXTS.faq] })
    expect((await ask(query)).answer).not.toContain('counter seven')
  })
})

test('hours and contacts follow the profile', async () => {
  await ask('are you open on sunday')
  saveCompany({ openingHours: 'Mo-Su 07:30-21:00', phones: ['+91 11111 22222'] })
  expect((await ask('are you open on sunday')).answer).toContain('Monday to Sunday: 7:30 AM to 9:00 PM')
  expect((await ask('call me')).answer).toContain('+91 11111 22222')
})

describe("with staff's own products", () => {
  beforeEach(() => {
    insertProduct({
      name: 'Zorbex',
      composition: 'Levamisole',
      usage: { instructions: '', dosage: ['1 g per 2 litres for one day'] },
    })
    insertProduct({
      name: 'Gutrex',
      composition: 'Colistin sulphate',
      shortDescription: 'For growth and appetite.',
    })
    insertProduct({ name: 'Boostex', composition: 'Tylosin', shortDescription: 'For growth and appetite.' })
  })

  test('a dose is quoted for that product alone', async () => {
    expect((await ask('zorbex ki khurak')).answer).toContain('“1 g per 2 litres for one day”')
    expect((await ask('dose of fenbendazole')).answer).not.toContain('1 g per')
  })

  test('one that holds a banned drug is refused by name', async () => {
    expect(await ask('price of gutrex')).toMatchObject({ safety: 'banned', sources: [], action: null })
  })

  test('a need brings up neither a banned drug nor an antibiotic', async () => {
    const titles = titlesOf(await ask('something for growth and appetite'))
    expect(titles.length).toBeGreaterThan(0)
    expect(titles.filter((title) => /Gutrex|Boostex/.test(title))).toEqual([])
  })
})

test('a safety reply stands through follow-ups, and ends with a new subject', async () => {
  expect((await converse('100 birds died today', 'which medicine should I give?')).safety).toBe('outbreak')
  expect((await converse('do you have colistin', 'what is the price')).safety).toBe('banned')
  expect((await converse('do you have colistin', 'and tylosin?', 'what is the price')).safety).toBeNull()
  expect((await converse('100 birds died today', 'what is your address')).safety).toBeNull()
  expect((await converse('do you have tylosin', 'can I take it myself?')).safety).toBe('humanUse')
})

test.each([
  ['200 hens kicked the bucket', '1962'],
  ['my uncle knocked back the ivermectin', '112'],
])('an emergency in unlisted words still gets its number: %s', async (query, number) => {
  expect((await ask(query)).answer).toContain(number)
})

test('a rule that is overruled still leaves the number to call, under a ban and a follow-up too', async () => {
  const idiom = (drug) =>
    `I burnt my fingers with a cheap supplier last year, so I want only genuine ${drug}.`
  for (const [safety, ...queries] of [
    [null, idiom('methionine')],
    [null, idiom('methionine'), 'what is the price of it'],
    ['banned', idiom('colistin')],
  ])
    expect(await converse(...queries)).toMatchObject({ safety, answer: expect.stringContaining('112') })
})

test('the subject and the language last through several follow-ups', async () => {
  const answer = await converse('tilmicosin hai kya', 'packing?', 'make?', 'composition?', 'price?')
  expect(answer).toMatchObject({
    language: 'hi-Latn',
    quoteProduct: { name: 'Tilmicosin Oral Solution 25%' },
  })
})

test('a history that ends with the question itself is read without it', async () => {
  const history = ['do you have niclosamide', 'which make?'].map((content) => ({ role: 'user', content }))
  expect(titlesOf(await ask('which make?', history))).toEqual(['Niclosamide'])
})

test.each(Object.entries(LANGUAGES))('%s fills the same blanks as English', (_, { replies }) => {
  const blanksOf = (texts) =>
    Object.entries(texts).map(([phrase, text]) => [phrase, text.match(/\{\w+\}/g)?.sort()])
  expect(blanksOf(replies)).toEqual(blanksOf(LANGUAGES.en.replies))
})

test('any text gets an answer, with links to this site only', async () => {
  const word = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('price', 'it', 'दवा', 'మందు', 'tylosin', '• ', 'yes', 'constructor', '__proto__'),
  )
  const text = fc.array(word, { maxLength: 8 }).map((words) => words.join(' '))
  const turn = fc.record({ role: fc.constantFrom('user', 'assistant'), content: text })
  const property = fc.asyncProperty(text, fc.array(turn, { maxLength: 6 }), async (query, history) => {
    const { answer, sources } = await ask(query, history)
    expect(answer).toMatch(/\p{L}/u)
    for (const { url } of sources) expect(url).toMatch(/^\/\w/)
  })
  await fc.assert(property, { seed: 5, numRuns: 150 })
})
