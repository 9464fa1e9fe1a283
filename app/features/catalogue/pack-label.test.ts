import fc from 'fast-check'
import { expect, test } from 'vitest'
import { labelLines, packShapeOf } from './pack-label'

test.each([
  ['25 kg drum', 'drum'],
  ['25 kg', 'drum'],
  [null, 'drum'],
  ['500ML', 'bottle'],
  ['5 Ltr', 'bottle'],
  ['50 kg bag', 'pouch'],
  ['100 gm', 'pouch'],
])('%s is drawn as a %s', (packaging, shape) => {
  expect(packShapeOf(packaging)).toBe(shape)
})

test('a name is broken between words', () => {
  expect(labelLines('Piperazine Oral Solution 45%', 12)).toEqual(['Piperazine', 'Oral', 'Solution 45%'])
})

test('the upper lines widen before the last one is cut', () => {
  expect(labelLines('एंटीबायोटिक और इन्फ़ेक्शन की दवाएँ', 12).join(' ')).toBe('एंटीबायोटिक और इन्फ़ेक्शन की दवाएँ')
})

test('any name fits three short lines, and loses nothing without an ellipsis', () => {
  const word = fc.string({
    unit: fc.constantFrom('a', 'B', '5', '🐔', 'కో', 'ड़े'),
    minLength: 1,
    maxLength: 25,
  })
  const property = fc.property(fc.array(word, { minLength: 1 }), (words) => {
    const name = words.join(' ')
    const lines = labelLines(name, 12)
    expect(lines.length).toBeLessThanOrEqual(3)
    for (const line of lines) {
      expect([...line].length).toBeLessThanOrEqual(18)
      expect(line, 'half a character').not.toMatch(/\p{Surrogate}|[కड]…|\u093c…/u)
      expect(name).toContain(line.replace(/…$/, ''))
    }
    if (!lines.join().includes('…')) expect(lines.join(' ')).toBe(name)
  })
  fc.assert(property, { seed: 1989, numRuns: 500 })
})
