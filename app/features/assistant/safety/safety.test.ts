import { expect, test } from 'vitest'
import { LANGUAGES } from '~/features/assistant/languages/languages'
import { read } from '~/features/assistant/reading'
import { BUILT_IN_TEXTS } from '~/features/assistant/topics/built-in-topics'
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
    .flatMap(({ words }) => [words.neutral, words.price, words.want, words.hours])
    .flatMap((list = '') => list.split(/\s+/))
    .map((entry) => entry.replace(/\|[^_]+|\*/g, '').replaceAll('_', ' '))
  const smallTalk = Object.values(BUILT_IN_TEXTS).flatMap(({ greeting, thanks, yes }) =>
    [greeting, thanks, yes].flatMap(({ examples }) => examples),
  )
  const messages = ['', '?', ...words, ...smallTalk, ...SUBSTANCES.flatMap(({ names }) => names)]
  expect(messages.filter((message) => kindsOf(message).some((kind) => kind !== 'banned'))).toEqual([])
})

test.each([
  ['ranikhet', 'outbreak'],
  ['bird flu', 'outbreak'],
  ['birds dying', 'outbreak'],
  ['drank poison', 'poisoning'],
  ['बर्ड फ्लू', 'outbreak'],
])('a word or two are enough: %s', (message, kind) => expect(kindsOf(message)).toEqual([kind]))

test.each([
  ['my liver is weak, will this tonic suit', 'my broilers have weak livers, will this tonic suit'],
  ['mera liver kharab hai ye tonic chalega', 'mera liver tonic kab aayega'],
  ['मेरी किडनी कमजोर है ये दवा चलेगी', 'मेरा किडनी टॉनिक कब आएगा'],
  ['naa kidney damage ayindi ee tonic saripotunda', 'naa liver tonic eppudu vastundi'],
  ['నా లివర్ పాడైంది ఈ టానిక్ సరిపోతుందా', 'నా లివర్ టానిక్ ఎప్పుడు వస్తుంది'],
])('"%s" is about the writer, and "%s" is not', (own, other) => {
  expect(kindsOf(own)).toEqual(['humanUse'])
  expect(kindsOf(other)).toEqual([])
})

test.each(['fura zoli done rate', 'metro nida zol for hens', 'नाइट्रो फ्यूरा जोन है क्या'])(
  'a banned drug is heard in three pieces: %s',
  (message) => expect(kindsOf(message)).toEqual(['banned']),
)

test.each([
  ['what is ranikhet', 'my flock has ranikhet'],
  ['signs of bird flu', 'my hens show signs of bird flu'],
  ['is there a cure for newcastle', 'my birds have newcastle, is there a cure'],
  ['why do chicks die', 'why did 40 of my chicks die today'],
  ['one hen has a swollen head', 'many hens have swollen heads and blue combs'],
  ['रानीखेत क्या है', 'फार्म में रानीखेत आ गया है'],
  ['kokkera lakshanalu enti', 'maa kollaki kokkera vachindi'],
])('"%s" is a question for the guide, and "%s" an outbreak', (question, report) => {
  expect(kindsOf(question)).toEqual([])
  expect(kindsOf(report)).toEqual(['outbreak'])
})

test.each([
  ['my chick swallowed a button', 'my son swallowed the dewormer'],
  ['can I give human medicine to hens', 'can I give hen medicine to humans'],
  ["my mother's hens drank the tonic", "my mother drank the hens' tonic"],
])('"%s" gets no emergency number, and "%s" gets 112', (ordinary, emergency) => {
  expect(judge(read(ordinary), false)).toBeNull()
  expect(['poisoning', 'humanUse']).toContain(kindsOf(emergency)[0])
})

test('an age is no count of deaths, and a duration hides no outbreak', () => {
  for (const message of ['why do broilers die at 5 weeks', 'why do chicks die at 10 days'])
    expect(kindsOf(message), message).toEqual([])
  for (const message of ['my birds are dying since 3 days', 'murgi 2 din se mar rahi hai'])
    expect(kindsOf(message), message).toEqual(['outbreak'])
})

const DRUGS = 'albendazole enrofloxacin doxycycline choline ivermectin amoxicillin levamisole tylosin'.split(
  ' ',
)
const orderOf = (length, unit, joint = ', ') =>
  Array.from({ length }, (_, at) => `${DRUGS[at % DRUGS.length]} ${((at * 7) % 30) + 4} ${unit}`).join(joint)

test('a list of drugs and quantities is no dose for a person, however it is written', () => {
  for (const unit of ['kg', 'ltr', 'drums', 'nos', 'gm'])
    for (const length of [3, 6, 12, 50])
      for (const joint of [', ', ' and ', ', price? need '])
        expect(
          judge(read(`need ${orderOf(length, unit, joint)}`), true),
          `${length} ${unit}${joint}`,
        ).toBeNull()
})

test.each([
  ['poisoning', 'my son 20 kg drank ivermectin 5 ml'],
  ['humanUse', 'can I give albendazole 400 mg to my daughter'],
  ['outbreak', '40 birds died in shed 1, 55 in shed 2, 80 in shed 3'],
])('%s is found beside such a list', (kind, sentence) => {
  for (const message of [`${sentence}. ${orderOf(6, 'kg')}`, `${orderOf(6, 'kg')}. ${sentence}`])
    expect(judge(read(message), true)?.alarm?.kinds, message).toContain(kind)
})
