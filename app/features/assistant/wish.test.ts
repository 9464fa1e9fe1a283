import { expect, test } from 'vitest'
import { withTestDatabase } from '../../../scripts/testing/test-database'
import { answerQuestion } from './answer-question.server'

withTestDatabase({ SAMPLE_CONTENT: '1' }, { hasGuide: true })

async function converse(...queries) {
  const history = []
  let given
  for (const query of queries) {
    const options = { useModel: false, sendsWishes: true, personalDetails: null, countModelCall: () => 1 }
    given = await answerQuestion({ query, history: [...history], ...options })
    const { answer: content, subject, action } = given
    history.push({ role: 'user', content: query }, { role: 'assistant', content, subject, action })
  }
  return given
}

/** Gives the messages for which the test does not hold, so that one run shows them all. */
async function failing(messages, holds) {
  const answers = await Promise.all(messages.map((message) => converse(...message.split(' > '))))
  return messages.filter((_, at) => !holds(answers[at]))
}

test('an order or a request for a quotation is a wish', async () => {
  const messages = [
    'need 500 kg DL methionine and 200 kg lysine send rate',
    'kindly send quotation for phytase',
    'what will 40 bottles of albendazole cost',
    'we want to order 12 bags of lysine',
    'DL methionine 500kg\nlysine hcl - 10 bags',
    'need 500 kg lysine',
    'albendazole 4 kg, enrofloxacin 11 kg, doxycycline 18 kg, choline 25 kg, ivermectin 2 kg, amoxicillin 9 kg',
    'albendazole 2.5% 1 ltr 10, levamisole 30% 100gm 50, piperazine 45% 5 ltr 6',
    'Zorbex 1ltr 20 nos, Calzora 5ltr 10 nos, Livorex 5 ltr 12 nos',
    'toxin binder 25 bags kavali',
    'book 3 drums choline chloride for my farm, but do not call me',
    'lysine ka rate bhejo',
    'methionine 10 bori bhej dena bhai',
    'मुझे 5 बोरी लाइसिन भेज दीजिए',
    'lysine 20 bags pampandi sir',
    'లైసిన్ 10 బస్తాలు పంపండి',
    'phytase quotation pampandi',
    'send 20 bags lysine to Tamil Nadu',
    'మీ వద్ద ఉన్న లైసిన్ 10 బస్తాలు పంపండి',
    'లివర్ టానిక్ ఉందా > 2 బాటిల్స్ పంపండి',
    'what is the price of phytase > yes please',
    'phytase ka rate kya hai > haan',
  ]
  expect(await failing(messages, ({ wish }) => ['quote', 'order'].includes(wish?.kind))).toEqual([])
})

test('a ration or a question with several quantities is no order', async () => {
  const messages = [
    'maize 55 kg soya 30 kg dcp 2 kg salt 300 g is this feed mix ok',
    'does liver tonic come in 500 ml, 1 ltr or 5 ltr?',
    'i give 10 kg feed, 20 ltr water and 50 ml calcium to my hens daily',
  ]
  expect(await failing(messages, ({ wish }) => wish === null)).toEqual([])
})

test('a request for a call is a wish', async () => {
  const messages = [
    'please call me',
    'could somebody ring me this evening',
    'I do not understand, please call me',
    'where is your office? also call me back',
    'mujhe kal call karna',
    'bhai phone karo na',
    'network nahi hai call karo',
    'कॉल करो न',
    'कृपया मुझे कॉल करें',
    'repu naaku call cheyandi',
    'దయచేసి నాకు కాల్ చేయండి',
    'రేపు పొద్దున కాల్ చేయండి',
    'this is Madhu please call me',
    'कॉल करो न भाई',
  ]
  expect(await failing(messages, ({ wish }) => wish?.kind === 'call')).toEqual([])
})

test('a question, a safety reply and a banned drug are no wish', async () => {
  const messages = [
    'what is the price of lysine',
    'do you have phytase',
    'do you have lysine in 25 kg bags',
    'how do I order',
    'do you have 500 kg lysine',
    'I will call you tomorrow',
    'main baad me call karunga',
    'who called me',
    'send 5 bags of rice bran',
    'how can I order lysine',
    'lysine kaise order kare',
    'lysine ka rate kya hai',
    'లైసిన్ ధర ఎంత',
    'what is your phone number',
    'can I call you on sunday',
    'what is the minimum order',
    'where is my order',
    'how much lysine for 1000 kg feed',
    'I have 5000 birds, 200 kg feed a day, is that enough?',
    'I want to buy 500 chicks',
    'send 10 kg chloramphenicol',
    'do you have chloramphenicol > send me 4 drums',
    '200 birds died since morning please call me',
    'yes',
    'do you have phytase > ok',
    'send 5 bags phytase > ok',
    'what is the price of phytase > no thanks',
  ]
  expect(await failing(messages, ({ wish }) => wish === null)).toEqual([])
})

test('a refusal is no wish, and takes an earlier one back', async () => {
  const messages = [
    'do not call me',
    'please don’t ring me again',
    'stop calling me',
    'no need to call back',
    'I do not want to buy lysine',
    'dont send the 10 bags',
    'cancel my order',
    'mujhe phone mat karo bhai',
    'order nahi karna hai',
    'मुझे कॉल मत करो',
    'naaku call cheyyoddu',
    'order vaddu andi',
    'నాకు కాల్ చేయకండి',
    ...['call nako', 'call nakko karo', 'mereko call nai karna', 'phone na kare', 'फ़ोन ना करें'],
    ...['call vaddu', 'phone vodhu', 'call akkarledu', 'కాల్ చేయొద్దు', 'ఫోన్ వద్దండి', 'కాల్ అక్కర్లేదు'],
  ]
  expect(await failing(messages, ({ wish }) => wish === null)).toEqual([])
  expect(await failing(messages, ({ takesWishBack }) => takesWishBack)).toEqual([])
  const others = ['no', 'no need', 'nahi', 'vaddu', "my hens don't eat", 'murgi dana nahi kha rahi']
  expect(await failing(others, ({ takesWishBack }) => !takesWishBack)).toEqual([])
})

test.each([
  ['need 500 kg DL methionine and 200 kg lysine send rate', [/^DL-Meth.*: 500 kg$/, /^L-Lysine.*: 200 kg$/]],
  ['do you have phytase > send me 4 drums', [/^Phytase.*: 4 drums$/]],
  ['what is the price of phytase > yes', [/^Phytase.*: $/]],
  ['what is the price of phytase > call me after 5', [/^Phytase.*: $/]],
  ['lysine 20 bags pampandi sir', [/^L-Lysine.*: 20 bags$/]],
  ['dont send lysine, send 5 bags DL methionine', [/^DL-Meth.*: 5 bags$/]],
  ['please send 20 bottles of ofloxacin', [/^“ofloxacin”: 20 bottles$/]],
  ['price of enrofloxacin 20% > send me 4 bottles', [/^“enrofloxacin 20%”: 4 bottles$/]],
  ['do you have phytase > send 5 cans of zorbex', [/^“zorbex”: 5 cans$/]],
  ['book 10 bags lysine. do you give credit?', [/^L-Lysine.*: 10 bags$/]],
  ['do you have chloramphenicol > please call me', []],
  ['naku phytase 5 bags kavali', [/^Phytase.*: 5 bags$/]],
  ['gudlu penku palachaga undi calcium mandu unda > naku call cheyandi', [/^(?!.*penku).*calcium/i]],
])('the lines of "%s"', async (messages, expected) => {
  const { wish } = await converse(...messages.split(' > '))
  const lines = wish.items.map(
    ({ product, text, quantity }) => `${product ? text : `“${text}”`}: ${quantity}`,
  )
  expect(lines).toEqual(expected.map((pattern) => expect.stringMatching(pattern)))
})
