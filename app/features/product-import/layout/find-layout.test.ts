import { expect, test } from 'vitest'
import { catalogueOf, createdBy, previewFile } from '~/features/product-import/testing/catalogue'
import { workbook } from '~/features/product-import/testing/workbook'

const readingsOf = async (file) =>
  (await previewFile(file)).layout.columns.map((it) => it.field ?? it.ignoredAs)
const list = (name, product, state) => ({
  name,
  state,
  rows: [
    ['Item Name', 'Packing'],
    [product, '1 kg'],
  ],
})

test.each([
  [
    'Sl. No.,Name of Item,Part No.,Under,Closing Balance,Rate (Rs.)\n1,a,b,c,1,2',
    'serial name code category stock price',
  ],
  [
    '#,PRODUCT_NAME*,Make / Brand,Pack Size (kg),MRP,Remarks\n1,a,b,1,2,c',
    'serial name make packaging price unknown',
  ],
  [
    'Brand Name,Generic Name,Company,Unit,Status\na,b,c,1 L,Active',
    'name composition make packaging isPublished',
  ],
  ['Item,Item Name,Unit,Status\na,b,Nos,In stock', 'outranked name unknown unknown'],
  ['Name,Grade,CAS No.\na,b,c', 'name specification specification'],
  ['పేరు,वर्ग,श्रेणी\na,b,c', 'name unknown category'],
  ['Name,Make,Brand,Name\na,,b,a', 'name outranked make outranked'],
])('guesses the columns of %j', async (file, readings) => {
  expect(await readingsOf(file)).toEqual(readings.split(' '))
})

test('ignored columns are announced', async () => {
  const { plan } = await previewFile('Name,Price,Qty,Remarks\nZinc,1,2,new')
  expect(plan.notices.map(({ message }) => message)).toEqual([
    expect.stringContaining('B ("Price") and C ("Qty")'),
    expect.stringContaining('D ("Remarks")'),
  ])
})

test('a title that holds a heading is not the header', async () => {
  const { layout } = await previewFile('Company,Sample Traders\nProducts\n\nName,Packing\nZinc,1 kg')
  expect(layout.headerRow).toBe(4)
})

test('two columns for one field are a question until one is chosen', async () => {
  const file = 'Name,Product Name\nZinc,Zinc Oxide'
  const { layout, plan } = await previewFile(file)
  expect(layout.questions).toMatchObject([{ kind: 'column', field: 'name', columns: [0, 1] }])
  expect(plan).toMatchObject({ creates: [], errors: [{ row: 1, message: layout.questions[0].message }] })
  for (const columns of [{ 1: 'name' }, { 0: null }]) {
    expect(await createdBy(file, undefined, { columns })).toMatchObject([{ name: 'Zinc Oxide' }])
  }
})

test.each(['Zinc,1 kg\nIron,2 kg', 'Code,Description\nA1,Zinc'])('%j lacks a name column', async (file) => {
  expect((await previewFile(file)).layout.questions).toMatchObject([{ kind: 'name-column' }])
})

test('a file without a header can be read by choice', async () => {
  const choices = { headerRow: 0, columns: { 0: 'name', 1: 'packaging' } }
  expect(await createdBy('Zinc,1 kg\nIron,2 kg', undefined, choices)).toMatchObject([
    { name: 'Zinc', packaging: '1 kg' },
    { name: 'Iron' },
  ])
})

test('codes alone can update products', async () => {
  const { plan } = await previewFile('Code,Packing\nA1,5 kg', catalogueOf({ code: 'A1', name: 'Zinc' }))
  expect(plan).toMatchObject({ updates: [{ id: 1, values: { packaging: '5 kg' } }], errors: [] })
})

test('a cover and a hidden sheet are passed over, and named', async () => {
  const cover = {
    name: 'Cover',
    rows: [
      ['Name', 'Sample Traders'],
      ['Phone', '90000 00000'],
    ],
  }
  const { plan } = await previewFile(workbook(cover, list('Old', 'Iron', 'hidden'), list('List', 'Zinc')))
  expect(plan.creates).toMatchObject([{ values: { name: 'Zinc' } }])
  expect(plan.notices[0].message).toBe('Only the sheet "List" is imported, not "Cover" and "Old".')
})

test('two product lists are a question until one is chosen', async () => {
  const file = workbook(list('2025', 'Iron'), list('2026', 'Zinc'))
  expect((await previewFile(file)).layout.questions).toMatchObject([{ kind: 'sheet', sheets: [0, 1] }])
  expect(await createdBy(file, undefined, { sheet: 1 })).toMatchObject([{ name: 'Zinc' }])
})
