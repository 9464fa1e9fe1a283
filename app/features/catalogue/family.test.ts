import { expect, test } from 'vitest'
import { groupIntoFamilies } from './family'
import { splitPack } from './pack-size'

const product = (name, facts = {}) => ({
  id: 0,
  name,
  composition: null,
  make: null,
  packaging: null,
  categorySlug: 'tonics',
  ...facts,
})

test.each([
  ['ENROKIND LIQ. 100ML', 'ENROKIND LIQ.', '100ML'],
  ['ENROKIND LIQ.1 LTR', 'ENROKIND LIQ.', '1 LTR'],
  ['Toxibind (25 Kg)', 'Toxibind', '25 Kg'],
  ['Toxibind [25 kg bag]', 'Toxibind', '25 kg bag'],
  ['Calcimax - 5ltr', 'Calcimax', '5ltr'],
  ['Calcimax-2.5  Ltr.', 'Calcimax', '2.5 Ltr.'],
  ['Enro 10% 10 x 100 ml', 'Enro 10%', '10 x 100 ml'],
  ['Vitamin E 50 500 GM', 'Vitamin E 50', '500 GM'],
  ['Tylosin 10 mg/ml, 30 ml', 'Tylosin 10 mg/ml', '30 ml'],
  ['Lasota 1,000 doses', 'Lasota', '1,000 doses'],
  ['Lasota Vaccine 500 DS', 'Lasota Vaccine', '500 DS'],
  ['Leg bands 100 Nos', 'Leg bands', '100 Nos'],
])('%s ends in a pack', (whole, name, packaging) => {
  expect(splitPack(product(whole))).toEqual({ name, packaging })
})

test.each([
  'Enro 10%',
  'Amoxy 500 mg',
  'Tylosin 10 mg/ml',
  'Vitamin E 50',
  'Vitamin A 5000 IU',
  'Amoxy 125 mg/5 ml',
  'Amoxy 125 mg / 5 ml',
  'Amoxy (125 mg per 5 ml)',
  'Iodine 20 g in 100 ml',
  'Tiamulin 100 g/kg',
  'Ceftriaxone 1 g',
  'Calcium Bolus 50 g',
  'Fenbendazole 150 Tabs',
  'Cotrim 480 DS',
  'Spot-on 10-20 kg',
  'Premix B12L',
  'Grit 1/2 kg',
  'Grit 2,5 kg',
  'Mix (lysine 50 g)',
  '25 kg',
])('%s does not end in a pack', (name) => {
  expect(splitPack(product(name))).toBeUndefined()
})

test.each([
  ['Calcimax 1 LTR', '1000 ml can', '1000 ml can'],
  ['Calcimax 1 LTR', 'Bottle', '1 LTR (Bottle)'],
  ['Lasota 1000 DS', '1000 ds', '1000 ds'],
  ['Salinomycin 120 G', '25 kg bag', undefined],
])('the pack of %s, with the packaging %s, is %s', (name, packaging, pack) => {
  expect(splitPack(product(name, { packaging }))?.packaging).toBe(pack)
})

test('packs join, but strengths, compositions and categories stay apart', () => {
  const expected = [
    [product('Enro 10% 100ML'), product('ENRO 10% (1 Ltr)'), product('Enro 10%')],
    [product('Enro 20% 100ML')],
    [product('Enro 10% 5 Ltr', { categorySlug: 'other' })],
    [
      product('Doxy 1 kg', { composition: 'Doxycycline 10%' }),
      product('Doxy 5 kg', { composition: 'doxycycline 10 %' }),
    ],
    [product('Doxy 100 g', { composition: 'Doxycycline 50%' })],
    [product('Doxy 500 g')],
    [product('Doxy', { composition: 'Doxycycline 20%' })],
  ]
  const all = expected.flat()
  const families = groupIntoFamilies(all.map((one, id) => ({ ...one, id })))
  expect([...families.values()].map(({ members }) => members.map(({ id }) => all[id]))).toEqual(expected)
})
