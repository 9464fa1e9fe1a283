import fc from 'fast-check'
import { expect, test } from 'vitest'
import { firstFreeSlug, slugify } from './slug'

const SEEDED = { seed: 1989, numRuns: 500 }

test.each([
  [' Vitamin B12 1% (Cyanocobalamin) ', 'vitamin-b12-1-cyanocobalamin'],
  ['Antibiotics & Antimicrobials', 'antibiotics-antimicrobials'],
  ['నట్టల మందు', 'నట్టల-మందు'],
  ['कीड़े की दवा।', 'कीड़े-की-दवा'.normalize('NFC')],
  ['విటమిన్\u200cలు', 'విటమిన్లు'],
  ['500', '500-product'],
  ['../?# 🐔', 'product'],
])('%s becomes %s', (name, slug) => {
  expect(slugify(name, 'product')).toBe(slug)
})

test('a Latin name keeps its letters and digits, with hyphens between', () => {
  const property = fc.property(fc.string({ maxLength: 60 }), (text) => {
    const name = `a${text}`
    expect(slugify(name, 'product')).toBe(
      name
        .toLowerCase()
        .replace(/[^a-z0-9]+/g, '-')
        .replace(/-$/, ''),
    )
  })
  fc.assert(property, SEEDED)
})

test('any name gives one stable path segment that is not an id', () => {
  const names = fc.oneof(fc.string({ unit: 'binary', size: 'large' }), fc.string({ unit: 'grapheme' }))
  const property = fc.property(names, (name) => {
    const slug = slugify(name, 'product')
    expect(slug).toMatch(/^[\p{L}\p{M}\p{Nd}]+(-[\p{L}\p{M}\p{Nd}]+)*$/u)
    expect(slug).not.toMatch(/^\d+$/)
    expect(slugify(slug, 'product')).toBe(slug)
  })
  fc.assert(property, SEEDED)
})

test('a clash gets the first free number', () => {
  const taken = new Set(['zinc', 'zinc-2', 'zinc-4'])
  expect(['iron', 'zinc'].map((slug) => firstFreeSlug(slug, (each) => taken.has(each)))).toEqual([
    'iron',
    'zinc-3',
  ])
})
