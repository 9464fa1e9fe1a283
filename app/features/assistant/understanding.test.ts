import { eq } from 'drizzle-orm'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { DEFAULT_TEXTS } from '~/features/company/defaults/texts'
import { listGuideEntries } from '~/features/guide/guide.server'
import { db } from '~db/connection'
import { savePreference } from '~db/preferences'
import { posts } from '~db/schema/blog'
import { guideEntries } from '~db/schema/guide'
import { withTestDatabase } from '../../../scripts/testing/test-database'
import { answerQuestion } from './answer-question.server'
import { BUILT_IN_GROUPS, BUILT_IN_TEXTS } from './topics/built-in-topics'
import { findTopicByTitle, listTopics } from './topics/topics.server'

withTestDatabase({ SAMPLE_CONTENT: '1' }, { hasGuide: true })
afterEach(() => vi.useRealTimers())

const ask = (query, history = []) =>
  answerQuestion({ query, history, useModel: false, personalDetails: null, countModelCall: () => 1 })
const urlsOf = ({ sources }) => sources.map(({ url }) => url.split('#')[0])

async function converse(keepsSubject, ...queries) {
  const history = []
  let answer
  for (const query of queries) {
    answer = await ask(query, history.slice(-5))
    const subject = keepsSubject ? answer.subject : undefined
    history.push({ role: 'user', content: query }, { role: 'assistant', content: answer.answer, subject })
  }
  return answer
}

test.each([
  ['wat r de signs of a broody hen', 'en'],
  ['hw do i stop de hens frm eating de eggs', 'en'],
  ['broiler ko vitamin de', 'hi-Latn'],
  ['chicks box lu vachayi water eppudu pettali', 'te-Latn'],
])('SMS English is told from Hindi and Telugu in Latin letters: %s', async (query, language) => {
  expect((await ask(query)).language).toBe(language)
})

describe('the guide', () => {
  test.each([
    ['what can i give my chicks to drink after they arrive', 'first-day-of-chicks', /water/],
    ['vaccination schedule for broilers', 'broiler-vaccination-schedule', /Day \d/],
    ['what is gumboro', 'gumboro', /virus/],
    ['why are my hens not laying', 'hens-not-laying', /veterinarian/],
    ['how much feed for 1000 broilers', 'feed-for-a-broiler-batch', /1000 broilers/],
    ['birds pecking each other', 'pecking-and-cannibalism', /wounded/],
    ['litter is wet', 'wet-litter', /general guidance/],
    ['brooder temperature first week', 'brooder-temperature', /°C/],
    ['MY CHIKS HV COCIDIOSIS WAT CAN I DO', 'coccidiosis', /veterinarian/],
    ['how many days for eggs to atch', 'incubation-period', /21/],
    ['murgi apna anda kha jati hai', 'egg-eating', /\p{Script=Devanagari}/u],
    ['kollaki pelu paddayi em cheyali', 'lice-mites-and-fleas', /\p{Script=Telugu}/u],
  ])('answers %j', async (query, slug, words) => {
    const answer = await ask(query)
    expect(answer).toMatchObject({ outcome: 'answered', answer: expect.stringMatching(words) })
    expect(urlsOf(answer)).toContain(`/guide/${slug}`)
  })

  test.each([
    'my hens are sneezing, which medicine',
    'can i give enrofloxacin for coughing birds',
    'bloody droppings',
  ])('offers no product for %j', async (query) => expect((await ask(query)).products).toEqual([]))

  test.each(['what are the signs that hens lack calcium', 'why are my egg shells thin'])(
    'offers calcium for %j, and not another product that is a calcium salt',
    async (query) => {
      const names = (await ask(query)).products.map(({ name }) => name).join()
      expect(names).toContain('Liquid Calcium')
      expect(names).not.toContain('Propionate')
    },
  )

  test('stops answering from an entry that is unpublished', async () => {
    await ask('what is gumboro')
    db().update(guideEntries).set({ isPublished: false }).where(eq(guideEntries.slug, 'gumboro')).run()
    const answer = await ask('what is gumboro')
    expect(urlsOf(answer)).not.toContain('/guide/gumboro')
    expect(answer.suggestions.join()).not.toMatch(/gumboro/i)
  })
})

describe('a suggestion', () => {
  test('is offered in place of a guess, and a tap on it is answered', async () => {
    const { outcome, suggestions } = await ask('feed')
    expect(outcome).toBe('unsure')
    expect(suggestions).toHaveLength(3)
    for (const title of suggestions)
      expect((await ask(title)).subject.topicKey).toBe(findTopicByTitle(title).key)
  })

  test.each(['my hens', 'chicken', 'murgi', 'కోళ్లు'])(
    'is all that %j gets, since it asks nothing',
    async (query) => expect(await ask(query)).toMatchObject({ outcome: 'unsure', sources: [] }),
  )

  test('quotes the likeliest entry only after a word of doubt, and with a call back', async () => {
    const vague = ['hens weak', 'chicks feed medicine', 'hen eggs problem', 'chicks not well', 'layers feed']
    const answers = await Promise.all(vague.map((query) => ask(query)))
    const inDoubt = answers.filter(({ outcome, sources }) => outcome === 'unsure' && sources.length > 0)
    expect(inDoubt).not.toEqual([])
    for (const { answer, action, suggestions, products } of inDoubt) {
      expect(products).toEqual([])
      expect(answer).toMatch(/^I am not sure/)
      expect(answer).toContain(suggestions[0])
      expect(action).toBe('callback')
    }
  })

  test('finds its own topic by any title, in any language', () => {
    for (const { key, titles } of listTopics().filter(({ kind }) => kind !== 'faq'))
      for (const title of Object.values(titles).filter(Boolean)) {
        const found = findTopicByTitle(title)
        if (found.kind !== 'faq') expect(found.key, title).toBe(key)
      }
  })

  test('opens a guide entry even where its title reads like an emergency', async () => {
    const entries = listGuideEntries().filter(({ subject }) =>
      ['diseases', 'signs', 'prevention'].includes(subject),
    )
    for (const { slug, title, translations } of entries)
      for (const text of [title, translations.hi.title, translations.te.title]) {
        const answer = await ask(text)
        expect(urlsOf(answer), text).toContain(`/guide/${slug}`)
        expect(answer.answer, text).not.toContain('112')
      }
  })
})

test('every built-in topic is in one group, which words its reply', () => {
  expect(Object.values(BUILT_IN_GROUPS).flat().sort()).toEqual(Object.keys(BUILT_IN_TEXTS.en).sort())
})

test.each(['90000 00000', '9000000000', '+91 90000 00000', '090000-00000'])(
  'the phone number %s is no count of birds',
  async (number) => {
    const query = `This is Sample Farm, ${number}. Do you have Albendazole Oral Suspension 2.5%?`
    expect(await ask(query)).toMatchObject({
      outcome: 'answered',
      answer: expect.not.stringContaining('1962'),
    })
    expect((await ask(`${number} 300 birds died today`)).safety).toBe('outbreak')
  },
)

test('we say that we sell no birds, and offer no order form', async () => {
  expect(await ask('where can i buy day old chicks')).toMatchObject({
    answer: expect.stringContaining('We do not sell chicks'),
    action: null,
  })
})

test.each([
  ['i have 80 hens for sale', 'We do not buy eggs or birds'],
  ['will you buy my eggs', 'We do not buy eggs or birds'],
  ['मेरी मुर्गियाँ खरीदोगे क्या', 'नहीं खरीदते'],
])('a seller is told how to find buyers, and that we are not one: %s', async (query, text) => {
  const answer = await ask(query)
  expect(urlsOf(answer)).toContain('/guide/selling-eggs-and-birds')
  expect(answer.answer).toContain(text)
})

test.each(['i want to buy 30 hens', 'what is the price of a layer chick'])(
  'a buyer of birds is told where to ask: %s',
  async (query) => expect((await ask(query)).answer).toContain('Try a licensed hatchery'),
)

test.each([
  ['address', ['where is your company', 'आपकी कंपनी कहाँ है', 'మీ కంపెనీ ఎక్కడ ఉంది']],
  ['datasheet', ['lysine certificate unda', 'लाइसिन का सर्टिफिकेट है क्या', 'లైసిన్ సర్టిఫికెట్ ఉందా']],
])('a question on the %s is told from its neighbours in each language', async (topicKey, queries) => {
  for (const query of queries) expect((await ask(query)).subject.topicKey, query).toBe(topicKey)
})

test('two products are compared from their stored facts', async () => {
  const { answer, products } = await ask('which is better, toxin binder or acidifier')
  expect(products.map(({ name }) => name)).toEqual(['Toxin Binder', 'Drinking Water Acidifier'])
  expect(answer).toContain('Pack:\n– Toxin Binder: 25 kg bag\n– Drinking Water Acidifier: 5 L can')
})

test("an article's passage answers what only it holds", async () => {
  const content =
    '<h2>Foggers</h2><p>Keep the curtains up.</p><p>Descale the fogger nozzles every 12 days with vinegar.</p>'
  db().update(posts).set({ content }).where(eq(posts.slug, 'thin-egg-shells')).run()
  const answer = await ask('how often should fogger nozzles be descaled')
  expect(answer.answer).toMatch(/:\nDescale the fogger nozzles every 12 days with vinegar\.$/)
  expect(urlsOf(answer)).toEqual(['/blog/post/thin-egg-shells'])
})

test.each([
  ['2026-12-28T08:59', 'closed now. Next opening: today at 9:00 AM'],
  ['2026-12-28T09:00', 'open now, until 6:00 PM'],
  ['2026-12-28T18:00', 'closed now. Next opening: tomorrow at 9:00 AM'],
  ['2027-01-02T13:59', 'open now, until 2:00 PM'],
  ['2027-01-02T14:00', 'closed now. Next opening: Monday at 9:00 AM'],
  ['2027-01-04T00:10', 'closed now. Next opening: today at 9:00 AM'],
])('at %s in India we are %s', async (time, words) => {
  vi.useFakeTimers({ now: new Date(`${time}+05:30`), toFake: ['Date'] })
  expect((await ask('are you open now')).answer).toContain(words)
})

test('two questions in one message are both answered', async () => {
  expect((await ask('where are you and what are your timings')).answer).toMatch(
    /Saturday.*Sample Road|Sample Road.*Saturday/s,
  )
  expect(await ask('price and packing of lysine')).toMatchObject({
    action: 'quote',
    answer: expect.stringContaining('25 kg'),
  })
})

describe.each([true, false])('a follow-up, with the stored subject: %s', (keepsSubject) => {
  test.each([
    [['what is gumboro', 'how do I prevent it'], '/guide/gumboro'],
    [['litter is wet', 'ok', 'which medicine should I give'], '/guide/wet-litter'],
    [['vaccination schedule for broilers', 'and for layers?'], '/guide/layer-vaccination-schedule'],
    [['do you have tylosin', 'where is your shop', 'which make is it'], '/product/tylosin-tartrate'],
    [['price of tylosin', 'and lysine?'], '/product/l-lysine-hcl'],
  ])('%j continues', async (queries, url) => {
    expect(urlsOf(await converse(keepsSubject, ...queries))).toContain(url)
  })

  test.each([
    [['do you have tylosin', 'what is gumboro', 'what is the price'], '/product/tylosin-tartrate'],
    [['do you have tylosin', 'price of a tractor'], '/product/tylosin-tartrate'],
    [['what is gumboro', 'litter is wet'], '/guide/gumboro'],
  ])('%j leaves the earlier subject', async (queries, url) => {
    expect(urlsOf(await converse(keepsSubject, ...queries))).not.toContain(url)
  })
})

test("staff's answer to one question is not given to its neighbour, which stays unanswered", async () => {
  const entry = { question: 'Is it safe to store in a fridge?', answer: 'Ask at counter seven.' }
  savePreference('company', { faq: [...DEFAULT_TEXTS.faq, entry] })
  expect((await ask('is it ok to store in the fridge')).answer).toContain('counter seven')
  for (const earlier of [[], ['do you have tylosin']])
    expect(await converse(true, ...earlier, 'What is its shelf life?')).toMatchObject({
      outcome: 'unanswered',
      answer: expect.not.stringContaining('counter seven'),
    })
})
