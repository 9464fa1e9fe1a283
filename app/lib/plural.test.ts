import fc from 'fast-check'
import { expect, test } from 'vitest'
import { formatCount } from './plural'

test('counts are written as Intl writes them for India', () => {
  const edges = Array.from({ length: 10 }, (_, power) => [10 ** power - 1, 10 ** power]).flat()
  for (const count of [...edges, ...fc.sample(fc.nat(), { seed: 1, numRuns: 100 })])
    expect(formatCount(count)).toBe(count.toLocaleString('en-IN'))
})
