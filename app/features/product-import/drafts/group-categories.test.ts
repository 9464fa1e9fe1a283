import { expect, test } from 'vitest'
import { catalogueOf, planFile } from '~/features/product-import/testing/catalogue'

const fileOf = (rows) => `Group,Name,Packing\n${rows.replaceAll(' / ', '\n')}`
const categories = ({ creates }) => creates.map(({ values }) => values.category).join(' ')
const GROUPED = 'Tonics,Livo,1 L / ,Hepa,1 L / Minerals,Zinc,5 kg / ,Iron,5 kg'

test.each([
  ['named once a group', GROUPED, 'Tonics Tonics Minerals Minerals'],
  [
    'with totals and gaps',
    'Tonics,Livo,1 L / ,Hepa,1 L / Total,, / ,, / ,Cal,1 L / Minerals,Zinc,5 kg',
    'Tonics Tonics Tonics Minerals',
  ],
  [
    'with a dash for none',
    `${GROUPED} / -,Rope,9 m / ,Salt,5 kg`,
    'Tonics Tonics Minerals Minerals Others Minerals',
  ],
  [
    'named on most rows',
    'Tonics,Livo,1 L / ,Rope,9 m / Minerals,Zinc,5 kg / Dewormers,Alba,1 L',
    'Tonics Others Minerals Dewormers',
  ],
  ['named twice running', `Tonics,Cal,1 L / ${GROUPED}`, 'Tonics Tonics Others Minerals Others'],
  ['missing from the first row', `,Rope,9 m / ${GROUPED}`, 'Others Tonics Others Minerals Others'],
])('categories %s', async (_, rows, expected) => {
  expect(categories(await planFile(fileOf(rows)))).toBe(expected)
})

test('a category from above is notified, outlives a skipped first row, and moves no stored product', async () => {
  const plan = await planFile(fileOf(GROUPED), catalogueOf({ name: 'Iron', packaging: '5 kg' }), {
    rows: { 2: 'skip' },
  })
  expect(categories(plan)).toBe('Tonics Minerals')
  expect(plan.unchanged).toMatchObject([{ name: 'Iron' }])
  expect(plan.notices).toEqual([{ message: expect.stringContaining('category above it'), rows: [3] }])
})
