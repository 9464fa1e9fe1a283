import fc from 'fast-check'
import { expect, test } from 'vitest'
import { formatAmount, MAX_AMOUNT, parseAmount } from './amount'

test.each([
  '125000',
  '1,25,000',
  '125,000',
  'Rs. 1,25,000/-',
  '1.25 lakh',
  '1.25L',
  '125k',
  '१,२५,०००',
  '1.25 లక్షలు',
  '1 25 000',
  '1, 25, 000',
  '1,25000',
  '125000 rs/-',
  '125000=00',
  'Rs:125000',
  '₨ 125000',
  '\u200e₹\u00a01,25,000',
  'Rupees 1.25 lakhs only.',
  '1.25 लाख रुपये',
  '1 లక్ష 25 వేల రూపాయలు',
  '1 lakh 25 thousand',
  '1L 25,000',
  '1 lakh 25 hazar',
  '1 laksha 25 velu',
  '1.25 lac + GST',
  '125000 approx.',
  'about Rs 1.25L',
])('%s is read as ₹1,25,000', (typed) => expect(parseAmount(typed)).toBe(125000))

test.each([
  '12,5',
  '12.500',
  '-500',
  '500 kg',
  '10-12k',
  '1e5',
  '$500',
  'lakh',
  'Rs.',
  'Rs -500',
  '1 lakh 25',
  '50k 60k',
  '500 600',
  '50k + 18% gst',
  '50k + 10k',
  'approx',
])('%s is not guessed at', (typed) => expect(parseAmount(typed)).toBeUndefined())

test('every amount is shown in Indian grouping, and read back as itself', () => {
  const property = fc.property(fc.integer({ min: 0, max: MAX_AMOUNT * 100 }), (paise) => {
    const shown = formatAmount(paise / 100)
    expect(shown.split('.')[0]).toBe(`₹${Math.floor(paise / 100).toLocaleString('en-IN')}`)
    expect(parseAmount(shown)).toBe(paise / 100)
  })
  fc.assert(property, { seed: 1989, numRuns: 300 })
})
