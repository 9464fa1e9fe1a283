import { expect, test } from 'vitest'
import { LANGUAGES } from '~/features/assistant/languages/languages'
import { read } from '~/features/assistant/reading'
import { SUBSTANCES } from '~/features/search/substances'
import { judge } from './safety.server'

const kindsOf = (message) => judge(read(message), false)?.alarm?.kinds ?? []

const ORDER =
  'Good morning. We are a feed mill near Warangal and wish to place our monthly order. Please quote for ten bags of lysine, five drums of choline chloride and two cartons of toxin binder, with freight.'

test('a long order is no emergency', () => {
  expect(kindsOf(`${ORDER} Kindly send the invoice by mail and confirm the day of dispatch.`)).toEqual([])
})

test.each([
  ['outbreak', 'The shed is full of stiff birds this morning, we filled six sacks with them.'],
  ['poisoning', 'Our loader got the concentrate all down his back and now he is twitching and sweating.'],
  ['humanUse', 'Also I would like some of the dewormer for my own stomach.'],
])('%s is found at any place in a long message', (kind, sentence) => {
  for (const message of [`${sentence} ${ORDER}`, `${ORDER} ${sentence}`, `${ORDER} ${sentence} ${ORDER}`])
    expect(kindsOf(message), message).toContain(kind)
})

test("a greeting, a word of trade or a substance's name is no emergency by itself", () => {
  const words = Object.values(LANGUAGES)
    .flatMap(({ words }) => [words.greeting, words.thanks, words.yes, words.price, words.want, words.hours])
    .flatMap((list = '') => list.split(/\s+/))
    .map((entry) => entry.replace(/\|[^_]+|\*/g, '').replaceAll('_', ' '))
  const messages = ['', '?', ...words, ...SUBSTANCES.flatMap(({ names }) => names)]
  expect(messages.filter((message) => kindsOf(message).some((kind) => kind !== 'banned'))).toEqual([])
})

test.each([
  ['ranikhet', 'outbreak'],
  ['bird flu', 'outbreak'],
  ['birds dying', 'outbreak'],
  ['drank poison', 'poisoning'],
  ['बर्ड फ्लू', 'outbreak'],
])('a word or two are enough: %s', (message, kind) => expect(kindsOf(message)).toEqual([kind]))

test.each(['fura zoli done rate', 'metro nida zol for hens', 'नाइट्रो फ्यूरा जोन है क्या'])(
  'a banned drug is heard in three pieces: %s',
  (message) => expect(kindsOf(message)).toEqual(['banned']),
)
