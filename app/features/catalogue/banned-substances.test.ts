import { expect, test } from 'vitest'
import { BANNED_SUBSTANCES, bannedSubstancesIn, bannedWarning } from './banned-substances'

const HARMLESS = { name: 'Tonic', composition: null, shortDescription: '', description: '' }

test.each(['name', 'composition', 'shortDescription', 'description'])(
  'each substance is noticed in the %s',
  (field) => {
    for (const substance of Object.keys(BANNED_SUBSTANCES)) {
      expect(bannedWarning({ ...HARMLESS, [field]: `With ${substance.toUpperCase()} 10%` })).toContain(
        substance,
      )
    }
    expect(bannedWarning(HARMLESS)).toBeUndefined()
  },
)

test.each([
  ['Sulfamethoxazole+Trimethoprim', ['sulphamethoxazole']],
  ['Furazolidon20', ['furazolidone']],
  ['nitrofurans', ['nitrofuran']],
  ['Polymyxin E', ['colistin']],
  ['Colistin/Metronidazole', ['colistin', 'metronidazole']],
  ['Polymyxin B, florfenicol, sulphadiazine, albendazole, meloxicam', []],
])('%s names %j', (text, named) => {
  expect(bannedSubstancesIn([text])).toEqual(named)
})
