import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { exportProducts } from './export-products'
import { previewImport, summarizePlan } from './preview-import'
import { readTable } from './reading/read-table'
import { afterImport, catalogueOf, createdBy, planFile } from './testing/catalogue'

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url))

test('semicolons and a byte-order mark', async () => {
  expect(await createdBy(fixture('semicolons-bom.csv'))).toEqual([
    { name: 'Calcium, liquid', category: 'Minerals', packaging: '2,5 L' },
    { name: 'Zinc Oxide', category: 'Minerals', packaging: '25 kg' },
  ])
})

test("Windows-1252 and Excel's Unicode Text", async () => {
  const selvita = {
    name: 'Selvita®',
    category: 'Minerals',
    shortDescription: '50 µg selenium, store below 25°C',
  }
  expect(await createdBy(fixture('windows-1252.csv'))).toEqual([selvita])
  expect(await createdBy(fixture('unicode-text.txt'))).toEqual([
    selvita,
    { name: 'కోడి టానిక్', category: 'Others' },
  ])
})

test('codes stay text', async () => {
  expect((await createdBy(fixture('codes.csv'))).map(({ code }) => code)).toEqual([
    '0042',
    '42',
    '7.50',
    '3E5',
  ])
})

test('a stock list with titles, serial numbers and a total', async () => {
  const plan = await planFile(fixture('stock-list.csv'))
  expect(plan.creates).toEqual([
    { row: 5, values: { name: 'Fenbendazole', category: 'Dewormers', make: 'China', packaging: '25 Kg' } },
    { row: 7, values: { name: 'Biotin 2%', category: 'Vitamins & Supplements', packaging: '20 Kg' } },
  ])
  expect(plan).toMatchObject({ skipped: [{ row: 8 }], errors: [], newCategories: [] })
})

test('an update leaves what it does not mention, and changes nothing the second time', async () => {
  const first = afterImport(catalogueOf(), await planFile(fixture('update-1.csv')))
  first.products[0].imageUrl = '/uploads/lysine.webp'
  const plan = await planFile(fixture('update-2.csv'), first)
  expect(summarizePlan(plan)).toMatchObject({ created: 1, updated: 1, newCategories: ['Amino Acids'] })
  expect(plan.updates[0].changes).toEqual([
    { field: 'name', before: 'Lysine', after: 'L-Lysine HCl' },
    { field: 'packaging', before: '25 kg', after: '50 kg' },
  ])

  const second = afterImport(first, plan)
  expect(second.products[0]).toMatchObject({ make: 'China', imageUrl: '/uploads/lysine.webp' })
  expect(summarizePlan(await planFile(fixture('update-2.csv'), second))).toMatchObject({
    created: 0,
    updated: 0,
    unchanged: 2,
    newCategories: [],
  })
})

test('a conflict names its rows and creates nothing', async () => {
  const shared = expect.stringContaining('Rows 2 and 4 share the code "B2"')
  expect(summarizePlan(await planFile(fixture('conflict.csv')))).toMatchObject({
    created: 0,
    errors: [
      { row: 2, message: shared },
      { row: 4, message: shared },
      { row: 5, message: 'The row has no product name.' },
    ],
  })
})

test('formulas and markup are stored as typed', async () => {
  expect(await createdBy(fixture('formulas.csv'))).toEqual([
    { name: '=1+1', category: 'Others', shortDescription: '@home <b>bold</b>' },
    { name: '+Plus Mix', category: 'Others', shortDescription: '-5°C storage' },
  ])
})

test.each([
  ['catalogue.csv', 24],
  ['codes.csv', 4],
  ['formulas.csv', 2],
  ['unicode-text.txt', 2],
])('%s survives an export', async (name, count) => {
  const catalogue = afterImport(catalogueOf(), await planFile(fixture(name)))
  for (const format of ['csv', 'xlsx']) {
    const bytes = await exportProducts(catalogue.products, format)
    expect(summarizePlan(await planFile(bytes, catalogue))).toMatchObject({
      created: 0,
      updated: 0,
      unchanged: count,
      errors: [],
    })
    expect(afterImport(catalogueOf(), await planFile(bytes))).toEqual(catalogue)
  }
})

test.each(['csv', 'xlsx'])('progress rises through each step for %s', async (format) => {
  const { products } = catalogueOf(...Array.from({ length: 1200 }, (_, at) => ({ name: `Premix ${at}` })))
  const reports = []
  const onProgress = (progress) => reports.push(progress)
  const { table } = await readTable(await exportProducts(products, format), onProgress)
  previewImport(table, catalogueOf(), { onProgress })

  const steps = ['reading', 'checking', 'matching']
  const overall = reports.map(({ step, fraction }) => steps.indexOf(step) + fraction)
  expect(overall).toEqual(overall.toSorted((a, b) => a - b))
  expect(new Set(overall.filter((it) => it % 1 > 0).map(Math.floor))).toEqual(new Set([0, 1, 2]))
  expect(overall.at(-1)).toBe(3)
})
