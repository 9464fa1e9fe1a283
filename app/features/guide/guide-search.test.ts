import { afterAll, beforeAll, expect, test } from 'vitest'
import { openTestDatabase } from '../../../scripts/testing/test-database'
import { listRelatedEntries, searchGuide } from './guide-search.server'
import { listGuideEntries } from './guide.server'

// These tests only read, so they share one database and one index.
let removeDatabase: () => void
beforeAll(async () => {
  removeDatabase = await openTestDatabase({}, { hasGuide: true })
})
afterAll(() => removeDatabase())

const slugsFor = async (query: string): Promise<string[]> =>
  (await searchGuide(query)).map(({ slug }) => slug)

test.each([
  ['gumboro', 'gumboro'],
  ['please tell me why my hens have stopped laying', 'hens-not-laying'],
  ['the litter is very wet', 'wet-litter'],
  ['vaccinating broilers schedules', 'broiler-vaccination-schedule'],
  ['coxidiosis', 'coccidiosis'],
  ['brooder temprature', 'brooder-temperature'],
  ['FCR', 'feed-conversion-ratio'],
  ['रानीखेत', 'ranikhet-newcastle-disease'],
  ['मुर्गी अंडे नहीं दे रही', 'hens-not-laying'],
  ['murgi anda nahi de rahi hai', 'hens-not-laying'],
  ['కోళ్లు గుడ్లు పెట్టడం లేదు', 'hens-not-laying'],
  ['గుడ్డు పెంకు పలుచగా', 'soft-or-thin-shells'],
  ['kollu gudlu pettadam ledu', 'hens-not-laying'],
])('"%s" finds %s first', async (query, slug) => {
  expect((await slugsFor(query))[0]).toBe(slug)
})

test('every title, in every language, finds its own entry first', async () => {
  for (const entry of listGuideEntries())
    for (const { title } of [entry, ...Object.values(entry.translations)])
      expect.soft((await slugsFor(title))[0], title).toBe(entry.slug)
})

test.each([
  'tractor gearbox',
  'what is the capital of france',
  '?!',
  '%',
  'qqqq',
  '9999',
  '\ufdfa'.repeat(200),
])('something else finds nothing: %#', async (query) => expect(await slugsFor(query)).toEqual([]))

test('every entry has related ones, and is never its own', async () => {
  for (const entry of listGuideEntries()) {
    const related = (await listRelatedEntries(entry, 5)).map(({ slug }) => slug)
    expect(related.length, entry.slug).toBeGreaterThan(1)
    expect(related).not.toContain(entry.slug)
    if (entry.slug === 'blood-in-droppings') expect(related).toContain('coccidiosis')
  }
})
