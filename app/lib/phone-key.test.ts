import fc from 'fast-check'
import { expect, test } from 'vitest'
import { phoneDigits } from './phone'
import { callUrl, phoneKey, whatsAppUrl } from './phone-key.server'

const SEEDED = { seed: 1989, numRuns: 500 }

test('every way of writing an Indian mobile number gives one key', () => {
  const property = fc.property(
    fc.integer({ min: 6_000_000_000, max: 9_999_999_999 }).map(String),
    fc.constantFrom('', '0', '91', '+91', '+91 ', '(+91) ', '0091 ', '+91-0'),
    fc.constantFrom('', ' ', '-', '.'),
    fc.constantFrom('0123456789', '०१२३४५६७८९', '౦౧౨౩౪౫౬౭౮౯'),
    (number, prefix, gap, digits) => {
      const written = prefix + number.slice(0, 5) + gap + number.slice(5)
      const typed = written.replace(/\d/g, (digit) => digits[Number(digit)])
      expect(phoneKey(typed)).toBe(`+91${number}`)
      expect(phoneDigits(typed)).toBe(written.replace(/\D/g, ''))
    },
  )
  fc.assert(property, SEEDED)
})

test.each([
  ['+44 20 7946 0000', '+442079460000'],
  ['040 2000 0000', '+914020000000'],
  ['90000 00000 / 90000 00001', '+919000000000'],
])('%s has the key %s', (typed, key) => {
  expect(phoneKey(typed)).toBe(key)
})

test('no text gets anything but digits into a link', () => {
  const property = fc.property(
    fc.string(),
    fc.string({ unit: 'grapheme', minLength: 1 }),
    (noise, message) => {
      const typed = `${noise}9000000000${noise}`
      expect(callUrl(typed)).toMatch(/^tel:\+?\d+$/)
      const url = new URL(whatsAppUrl(typed, message))
      expect(url.pathname).toMatch(/^\/\d+$/)
      expect([...url.searchParams]).toEqual([['text', message]])
    },
  )
  fc.assert(property, SEEDED)
})
