import { expect, test } from 'vitest'
import { textsIn } from '~/texts/texts.server'
import { product, readCatalogue } from './fixtures/catalogues'
import { findMentions } from './mentions'
import { buildSearchIndex } from './search-index'

const products = readCatalogue('catalogue.csv')
for (const fields of [
  { name: 'Super Gold', code: '1000' },
  { name: 'Protect', code: 'RP-7' },
]) {
  products.push(product(products.length, fields))
}
const index = buildSearchIndex(products)
const namesOf = (ids) => ids.map((id) => products[id].name)

test.each([
  ['need amoxycilin 25kg', ['Amoxicillin Trihydrate'], true],
  ['टायलोसिन का रेट क्या है', ['Tylosin Tartrate'], true],
  ['డాక్సీసైక్లిన్ ధర ఎంత', ['Doxycycline Hyclate'], true],
  ['टॉक्सीबाइंड चाहिए', ['Toxibind'], true],
  ['otc ka rate', ['Oxytetracycline HCl'], true],
  ['anything with amprolium in it', ['Coxiguard Powder'], false],
  ['do you have albendazole?', ['Albendazole', 'Wormex Oral Suspension'], false],
  ['price of vitamin e 50% per kg', ['Vitamin E 50%'], false],
  ['wormex dhara entha', ['Wormex Oral Suspension'], false],
  ['is super gold available', ['Super Gold'], false],
  ['send rp-7 today', ['Protect'], false],
  ['rate of 0403', ['Zinc Sulphate'], false],
  ['this heat is killing me, anyway do you have zinc sulphate', ['Zinc Sulphate'], false],
])('%s names %j', (sentence, names, isClose) => {
  const { named, needs, notStocked } = findMentions(index, sentence)
  expect(named.map((found) => [namesOf(found.ids), found.isClose])).toEqual([[names, isClose]])
  expect([needs, notStocked]).toEqual([[], []])
})

test.each([
  ['kollaki nattala mandu unda', 'dewormer', 'Albendazole', false],
  ['కోళ్లకు నట్టల మందు ఉందా?', 'dewormer', 'Levamisole HCl', false],
  ['मुर्गियों के पेट के कीड़ों की दवा है?', 'dewormer', 'Piperazine Citrate', false],
  ['egg shells are thin in my layers', 'egg shell', 'Shellcal Liquid', false],
  ['garmi me murgi haanf rahi hai kya kare', 'heat stress', 'Rehydra', false],
  ['murgi ke liye liver tonic chahiye', 'liver tonic', 'Hepatone', false],
  ['there is blood in the droppings', 'coccidiosis', 'Coxiguard Powder', true],
])('%s is the need %s', (sentence, need, name, needsVet) => {
  const { named, needs } = findMentions(index, sentence)
  expect(needs).toMatchObject([{ need, needsVet }])
  expect(namesOf(needs[0].ids)).toContain(name)
  expect(named).toEqual([])
})

test.each([
  ['do you have ciprofloxacin', 'ciprofloxacin'],
  ['furazolidon milega?', 'furazolidone'],
  ['कोलिस्टिन है क्या', 'colistin'],
  ['tetracycline unda', 'tetracycline'],
  ['I need zinc oxide', 'zinc oxide'],
  ['is clinafloxacin available', 'clinafloxacin'],
])('%s names %s, which is not stocked', (sentence, substance) => {
  expect(findMentions(index, sentence)).toMatchObject({ named: [], needs: [], notStocked: [substance] })
})

test.each([
  'who won the cricket match yesterday',
  'how do I protect 1000 birds, your service is super',
  'my order is pending and the packing was torn',
  'my name is Colin, do you sell eggs',
  'what is the delivery charge for liquid items',
  'is it ok to do x y z',
  'mera order kab aayega bhai',
  'आपका ऑफिस कहां है और कितने बजे खुलता है',
  'నేను నిన్న డబ్బులు పంపాను కానీ సరుకు ఇంకా రాలేదు',
  'फार्म खोलना है, कितने घंटे लाइट दें, बीच में जांच करें',
  'కోళ్లను ఎలా పెంచాలి, ఖర్చులు ఎంత',
  '',
])('%j mentions nothing', (sentence) => {
  expect(findMentions(index, sentence)).toMatchObject({ named: [], needs: [], notStocked: [] })
})

test("one sentence may hold staff's word, a need and a substance that is not stocked", () => {
  const wordList = [{ term: 'peela powder', meaning: 'oxytetracycline' }]
  const { named, needs, notStocked } = findMentions(index, 'peela powder, cipro aur garmi ki dawa', wordList)
  expect(named.map(({ ids }) => namesOf(ids))).toEqual([['Oxytetracycline HCl']])
  expect(needs.map(({ need }) => need)).toEqual(['heat stress'])
  expect(notStocked).toEqual(['ciprofloxacin'])
})

test('a CAS number names its product, and the same digits as a quantity do not', () => {
  const own = buildSearchIndex([product(7, { name: 'Bromhexine HCl', details: '25 kg | 611-75-6' })])
  expect(findMentions(own, 'rate of cas 611-75-6 please').named).toMatchObject([{ ids: [7] }])
  expect(findMentions(own, 'I paid 611756 rupees').named).toEqual([])
})

test('everyday Hindi and Telugu, such as that of the site itself, is not heard as a drug', () => {
  const ofSite = JSON.stringify([textsIn('hi'), textsIn('te')]).match(/[\p{sc=Devanagari}\p{sc=Telugu}]+/gu)
  const spoken = 'चाचा मौसी फीस बाइक खेल छाछ खिलाऊं लाशें ghanta చచ్చాయి కాకి బైక్ తెలిసిన కోళ్లన్నీ నరసింహ'.split(' ')
  const heard = [...new Set([...ofSite, ...spoken])].filter((word) => {
    const { named, notStocked } = findMentions(index, word)
    return named.length + notStocked.length > 0
  })
  expect(heard).toEqual([])
})
