import { expect, test } from 'vitest'
import { createdBy, planFile } from '~/features/product-import/testing/catalogue'

const HEADER = 'S.No,Name,Packing,Shelf Life,Rate'

test.each([
  [',,(kg),(months),(Rs.)', '25', '25 kg'],
  [',,kg,months,₹', '25', '25 kg'],
  [',,in Ltrs,,per unit', '5', '5 Ltrs'],
  [',(as on the label),[ml],,INR', '500', '500 ml'],
  [',,,,Rs.', '25 kg', '25 kg'],
  [',,(ml / gm),,', '100ML', '100ML'],
])('the row of units %s is part of the header, wherever that is repeated', async (units, cell, packaging) => {
  const file = [HEADER, units, `1,Zinc,${cell},24,90`, HEADER, units, `2,Iron,${cell},24,80`].join('\n')
  expect(await createdBy(file)).toMatchObject([
    { name: 'Zinc', packaging, specifications: [{ value: '24' }] },
    { name: 'Iron', packaging },
  ])
})

test('a first product is not taken for a row of units', async () => {
  expect(await createdBy('Name,Packing\nL Lysine,kg')).toMatchObject([{ name: 'L Lysine' }])
  expect((await planFile('Name,Packing\n,25 kg\nZinc,5 kg')).errors).toMatchObject([{ row: 2 }])
})
