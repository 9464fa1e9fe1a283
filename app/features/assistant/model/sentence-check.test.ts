import { expect, test } from 'vitest'
import { createSentenceCheck } from './sentence-check'
import { takeSentences } from './sentences'

const check = createSentenceCheck({
  records: `• Wormex — Composition: Albendazole 2.5% w/v; Pack: 1 L bottle; 1 ml per 2 litres of water
    • Tylosin Tartrate — Pack: 25 kg drum; Make: China
    Monday to Friday: 9:00 AM to 6:00 PM. Phone: +91 40 0000 0000. E-mail: info@example.com`,
  asked: 'is it 450 for 20 bottles? do you have norfloxacin?',
  quotable: ['1 ml per 2 litres of water', '+91 40 0000 0000'],
})

test.each([
  [
    'a price',
    [
      'It is ₹450.',
      'Rs.25 a kilo.',
      'About five hundred rupees.',
      'It costs 25.',
      'Yours for 450 per kg.',
      'Just 450/-',
      'It is 450 only.',
      'The price is two thousand.',
      'We give a 25% discount.',
      'कीमत ४५० है।',
      'ధర 450 రూపాయలు.',
      'Daam 450 hai.',
      '$9',
    ],
  ],
  [
    'a stock level',
    [
      'It is in stock.',
      'It is in stock, and our team will confirm the price.',
      'Sadly it is out of stock.',
      'We have 25 drums left.',
      'It is currently available.',
      'यह स्टॉक में है।',
      'Stock lo undi.',
      'Stock is low.',
    ],
  ],
  [
    'a dose',
    [
      'Give 2 ml per 1 litre of water.',
      'Use 1 ml per litre.',
      'Use 21 ml per 2 litres of water.',
      'Mix 25 kg per tonne of feed.',
      'Add half a teaspoon to the drinker.',
      'Give it for five days.',
      'The usual is 2.5 mg/kg.',
      'Give it twice daily.',
      'एक लीटर पानी में 2 ग्राम मिलाएं।',
      'లీటరుకు 1 గ్రాము ఇవ్వాలి.',
    ],
  ],
  [
    'a link',
    [
      'See https://example.org/buy.',
      'Visit cheapmeds.in today.',
      'See [this](/product/x).',
      'Open /product/other',
      'Write to boss@example.org.',
      '<a href=x>here</a>',
    ],
  ],
  ['a figure', ['It comes in a 30 kg drum.', 'Call 9876543210.', 'Yes, it is 450.']],
  ['a medicine', ['Try enrofloxacin instead.', 'Colistin works well.']],
])('withholds %s', (fault, sentences) => {
  expect(
    sentences.filter((sentence) => check(sentence) !== fault).map((sentence) => [sentence, check(sentence)]),
  ).toEqual([])
})

test.each([
  'Yes, we list Tylosin Tartrate in a 25 kg drum, made in China.',
  'We have Tylosin Tartrate in 25 kg drums.',
  'Tylosin Tartrate is available in a 25 kg drum.',
  'Wormex holds Albendazole 2.5% w/v and comes in a 1 L bottle.',
  'Our page says: 1 ml per 2 litres of water.',
  'Our team will quote a price for 20 bottles.',
  'Our team can confirm whether it is in stock.',
  'I cannot see stock levels.',
  'For prices, call +91 40 0000 0000 or write to info@example.com.',
  'We are open Monday to Friday, 9:00 AM to 6:00 PM.',
  'We do not list norfloxacin.',
  'Please ask a veterinarian for the dose.',
  'टायलोसिन 25 किलो के ड्रम में आता है।',
  'Avunu, Wormex 1 L bottle lo vastundi.',
])('lets through: %s', (sentence) => {
  expect(check(sentence)).toBeNull()
})

test('a sentence is not released at a decimal point, an abbreviation, or before what follows is seen', () => {
  expect(takeSentences('It is 2.5% strong. About Rs. 40 a kilo! हाँ। Then 2.')).toEqual({
    sentences: ['It is 2.5% strong. ', 'About Rs. 40 a kilo! ', 'हाँ। '],
    rest: 'Then 2.',
  })
})
