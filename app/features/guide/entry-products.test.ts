import { expect, test } from 'vitest'
import { NEEDS } from '~/features/search/words/needs'
import { GUIDE_SUBJECTS } from '~/texts/guide-subjects'
import { db } from '~db/connection'
import { withTestDatabase } from '../../../scripts/testing/test-database'
import { productsForEntry } from './entry-products.server'

withTestDatabase({ SAMPLE_CONTENT: '1' })

const namesFor = (needs: string[], subject = 'products', limit = 100): string[] =>
  productsForEntry({ subject, needs }, limit).map(({ name }) => name)

test('an entry with no known need shows no product', () => {
  expect(namesFor([])).toEqual([])
  expect(namesFor(['albendazole', 'constructor'])).toEqual([])
})

test.each([
  ['acidifier', ['Drinking Water Acidifier']],
  ['amino acids', ['DL-Methionine', 'L-Lysine HCl', 'L-Threonine']],
  ['feathers', ['DL-Methionine']],
  ['growth', ['L-Lysine HCl', 'DL-Methionine', 'L-Threonine']],
  ['young chicks', ['Probiotic Soluble Powder']],
])('a chance word or a minor ingredient brings no product under %s', (need, names) => {
  expect(namesFor([need])).toEqual(names)
})

test('a mixed category does not make its products vitamins', () => {
  expect(namesFor(['vitamins']).filter((name) => !name.startsWith('Vitamin'))).toEqual([])
  expect(namesFor(['vitamins'])).toContain('Vitamin AD3E Liquid')
})

test('ready-to-use packs come before bulk drugs, even one in a small pack', () => {
  expect(namesFor(['dewormer'], 'parasites', 3).sort()).toEqual([
    'Albendazole Oral Suspension 2.5%',
    'Levamisole Soluble Powder 30%',
    'Piperazine Oral Solution 45%',
  ])
  expect(namesFor(['lice and mites', 'electrolytes'])).toEqual([
    'Electrolyte Powder with Vitamin C',
    'Ivermectin',
  ])
})

test('the packs of one family take one place', () => {
  db().$client.exec(
    "update products set name = 'Albendazole Oral Suspension 2.5%' where name like 'Piperazine Oral%'",
  )
  expect(namesFor(['dewormer'], 'parasites', 4).filter((name) => name.includes('Suspension'))).toHaveLength(1)
})

test('the needs take turns', () => {
  expect(namesFor(['dewormer', 'liver tonic'], 'parasites', 2)).toEqual([
    'Albendazole Oral Suspension 2.5%',
    'Liver Tonic',
  ])
})

test('no antibiotic appears, even one that staff describe by a need and do not mark as prescription only', () => {
  db().$client.exec(
    "update products set is_prescription_only = 0, short_description = 'For growth, gut and stress.' where name like 'Enrofloxacin%'",
  )
  expect(namesFor(Object.keys(NEEDS)).join()).not.toMatch(
    /oxacin|cycline|cillin|m[iy]cin|tylosin|tiamulin|tilmicosin/i,
  )
})

test('prescription medicines appear only under parasites, vaccination and the entries for buyers', () => {
  const prescribing = Object.keys(GUIDE_SUBJECTS).filter((subject) =>
    productsForEntry({ subject, needs: Object.keys(NEEDS) }, 100).some(
      (product) => product.isPrescriptionOnly,
    ),
  )
  expect(prescribing).toEqual(['vaccination', 'parasites', 'products'])
})

test('a product that is unpublished leaves at once', () => {
  expect(namesFor(['liver tonic'])).toEqual(['Liver Tonic'])
  db().$client.exec("update products set is_published = 0 where name = 'Liver Tonic'")
  expect(namesFor(['liver tonic'])).toEqual([])
})
