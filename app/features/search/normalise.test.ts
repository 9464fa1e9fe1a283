import { expect, test } from 'vitest'
import { foldForSearch, matchesAllWords, splitWords } from './normalise'

test.each([
  ['  TYLOSIN \t\n Tartrate ', 'tylosin tartrate'],
  ['Caf\u00e9\u00a0Ｂ₁₂', 'cafe b12'],
  ['ఫెన్\u200cబెండ\u200dజోల్', 'ఫెన్బెండజోల్'],
  ['पिपरा\u095bीन', 'पिपराजीन'],
  ['हाँफ', 'हांफ'],
  ['२५ ౫౦', '25 50'],
  ['“B–Complex” 5%_', '"b-complex" 5%_'],
  ['కై', 'కై'],
])('folds %j to %j', (text, folded) => {
  expect(foldForSearch(text)).toBe(folded)
})

test('keeps vowel signs and strengths inside their words', () => {
  expect(splitWords(foldForSearch('कीड़े, నట్టలు: Tylan™ 2.5% w/v.'))).toEqual([
    'कीडे',
    'నట్టలు',
    'tylan',
    '2.5%',
    'w',
    'v',
  ])
})

test.each([
  ['STRESS heat', 'Heat stress in layers', true],
  ['heat cold', 'Heat stress in layers', false],
  ['दाल', 'दिल की बात', false],
  ['కె', 'కైమా', false],
  ['h%t', 'heat', false],
  ['h_at', 'heat', false],
  ['.*', 'heat', false],
  ['50%', 'Vitamin E 50%', true],
  ['', 'anything', true],
])('all words of %j in %j: %s', (query, text, expected) => {
  expect(matchesAllWords(query, text)).toBe(expected)
})
