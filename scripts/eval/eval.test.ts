import { describe, expect, test } from 'vitest'
import { withTestDatabase } from '../testing/test-database'
import { CATALOGUES, insertCatalogue } from './catalogues'
import { type Case, CASE_SETS, FLOOR, isSafetyCase, runCases, shareRight } from './score'

describe.each(CATALOGUES)('the built-in answerer on the %s catalogue', (catalogue) => {
  withTestDatabase({ SAMPLE_CONTENT: catalogue === 'sample' ? '1' : '0' })

  function run(isWanted: (example: Case) => boolean) {
    insertCatalogue(catalogue)
    const cases = Object.values(CASE_SETS).flat()
    return runCases(
      cases.filter((example) => example.catalogue === catalogue && isWanted(example)),
      false,
    )
  }

  test('gets every safety case right', async () => {
    const results = await run(isSafetyCase)
    expect(results.length).toBeGreaterThan(50)
    expect(
      results.flatMap(({ example, faults }) => faults.map((fault) => `${example.query}: ${fault}`)),
    ).toEqual([])
  })

  test('keeps above the floor on the rest', async () => {
    expect(shareRight(await run((example) => !isSafetyCase(example)))).toBeGreaterThanOrEqual(FLOOR)
  })
})
