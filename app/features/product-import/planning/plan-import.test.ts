import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { afterImport, catalogueOf, createdBy, planFile } from '~/features/product-import/testing/catalogue'

/** What becomes of each row, such as "update 2" for the product with that id. */
async function outcomes(stored, rows) {
  const products = stored.map((line) => {
    const [code, name, packaging] = line.split(',')
    return { code, name, packaging }
  })
  const plan = await planFile(
    ['Code,Name,Packaging,Badge,Slug', ...rows].join('\n'),
    catalogueOf(...products),
  )
  const kinds = {
    create: plan.creates,
    update: plan.updates,
    same: plan.unchanged,
    skip: plan.skipped,
    error: plan.errors,
  }
  return Object.entries(kinds)
    .flatMap(([kind, entries]) => entries.map(({ row, id }) => ({ row, text: id ? `${kind} ${id}` : kind })))
    .sort((a, b) => a.row - b.row)
    .map(({ text }) => text)
    .join(', ')
}

describe('matching', () => {
  test.each([
    ['the code comes before the name', ['A1,Zinc,', 'B2,Iron,'], ['a1,Iron'], 'update 1'],
    ['a name matches across case and spaces', ['A1,Zinc Oxide,'], [', ZINC  oxide '], 'same 1'],
    ['an empty cell leaves the value', ['A1,Zinc,1 kg'], ['A1,,'], 'same 1'],
    ['a product gets its first code', [',Zinc,'], ['A1,Zinc'], 'update 1'],
    ['another code is another product', ['A1,Zinc,'], ['B2,Zinc'], 'create'],
    ['a code that lost its zeros', ['0042,Zinc,', '7.50,Iron,'], ['42,Zinc', '7.5,Iron'], 'error, error'],
    ['a code that two products have', ['A1,Zinc,', 'A1,Iron,'], ['A1,Salt'], 'error'],
    ['the only product of a name changes its pack', [',Zinc,1 kg'], [',Zinc,5 kg'], 'update 1'],
    ['a second pack is a second product', [',Zinc,1 kg'], [',Zinc,5 kg', ',Zinc,1KG'], 'create, update 1'],
    ['the pack picks among namesakes', [',Zinc,1 kg', ',Zinc,5 kg'], [',Zinc,5 kg,New'], 'update 2'],
    ['namesakes with nothing to pick by', ['A1,Zinc,1 kg', 'B2,Zinc,5 kg'], [',Zinc,,New'], 'error'],
    ['two rows that could each be the product', [',Zinc,1 kg'], [',Zinc,2 kg', ',Zinc,5 kg'], 'error, error'],
    ['new codes for new packs', [',Zinc,1 kg'], ['A1,Zinc,1 kg', 'B2,Zinc,5 kg'], 'update 1, create'],
    ['a repeated row', [], ['A1,Zinc', 'A1,ZINC', ',Iron', ',Iron'], 'create, skip, create, skip'],
    ['one product told two ways', [], [',Zinc,1 kg,New', ',Zinc,1 kg,Old'], 'error, error'],
    ['one product by code and by name', ['A1,Zinc,1 kg'], ['A1,Zinc,1 kg', ',Zinc,,New'], 'same 1, error'],
    ['the slug picks among twins', [',Zinc,', ',Zinc,'], [',Zinc,,New,product-2'], 'update 2'],
    [
      'the slug carries a new name or code',
      [',Zinc,', 'A1,Iron,'],
      [',Salt,,,product-1', 'B2,Iron,,,product-2'],
      'update 1, update 2',
    ],
    [
      'a copied row of an export is new',
      ['A1,Zinc,'],
      ['B2,Iron,,,product-1', 'A1,Zinc,,,product-1'],
      'create, same 1',
    ],
  ])('%s', async (_, stored, rows, expected) => {
    expect(await outcomes(stored, rows)).toBe(expected)
  })

  test('a new namesake is announced', async () => {
    const { notices } = await planFile('Code,Name\nB2,Zinc', catalogueOf({ code: 'A1', name: 'Zinc' }))
    expect(notices).toEqual([{ message: expect.stringContaining('share a name'), rows: [2] }])
  })

  test('every row is accounted for once, and a file imported twice changes nothing more', async () => {
    const product = fc.record({
      code: fc.constantFrom('', '', 'A1', 'B2', 'C3'),
      name: fc.constantFrom('Zinc', 'Iron'),
      packaging: fc.constantFrom('', '1 kg', '5 kg'),
      make: fc.constantFrom('', 'India', 'China'),
    })
    const some = (minLength) => fc.array(product, { minLength, maxLength: 4 })
    const property = fc.asyncProperty(some(0), some(1), async (stored, rows) => {
      const file = ['Code,Name,Packaging,Make', ...rows.map((row) => Object.values(row).join())].join('\n')
      const catalogue = catalogueOf(...stored)
      const plan = await planFile(file, catalogue)
      const { creates, updates, unchanged, skipped, errors } = plan
      const accounted = [creates, updates, unchanged, skipped, errors].flat().map(({ row }) => row)
      expect(accounted.sort()).toEqual(rows.map((_, at) => at + 2))
      if (errors.length > 0) return
      const again = await planFile(file, afterImport(catalogue, plan))
      expect(again).toMatchObject({ creates: [], updates: [] })
    })
    await fc.assert(property, { seed: 20261225, numRuns: 500 })
  })
})

describe('values', () => {
  test('an update lists nested fields, and a specification column keeps the others', async () => {
    const specifications = [
      { label: 'grade', value: 'Feed' },
      { label: 'Form', value: 'Powder' },
    ]
    const catalogue = catalogueOf({ name: 'Zinc', category: 'Minerals', dosage: ['1 g'], specifications })
    const { updates } = await planFile('Name,Category,Dosage,Grade\nZinc,,2 g,IP', catalogue)
    expect(updates[0].changes).toEqual([
      {
        field: 'specifications',
        before: specifications,
        after: [{ label: 'grade', value: 'IP' }, specifications[1]],
      },
      { field: 'dosage', before: ['1 g'], after: ['2 g'] },
    ])
  })

  test('question marks do not replace Telugu', async () => {
    const { errors } = await planFile('Code,Name\nA1,????', catalogueOf({ code: 'A1', name: 'కోడి' }))
    expect(errors).toEqual([{ row: 2, message: expect.stringContaining('CSV UTF-8') }])
  })
})

describe('categories', () => {
  test.each([
    ['vitamins AND  supplements', 'Vitamins & Supplements'],
    ['De wormers', 'Dewormers'],
    ['Poultry > Minerals', 'Minerals'],
    ['Minerals > Trace', 'Minerals'],
    ['Poultry > Enzymes', 'Enzymes'],
    ['Primary', 'Others'],
    ['', 'Others'],
  ])('%j is %s', async (cell, category) => {
    expect(await createdBy(`Name,Category\nZinc,${cell}`)).toEqual([{ name: 'Zinc', category }])
  })

  test('a new one is announced once, as first spelt', async () => {
    const { creates, newCategories } = await planFile('Name,Category\nA,Oils and Fats\nB,OILS & FATS')
    expect(newCategories).toEqual(['Oils and Fats'])
    expect(creates[1].values.category).toBe('Oils and Fats')
  })

  test('headings between the rows are categories, once one of them is known', async () => {
    expect(await createdBy('Name,Packing\nMINERALS,\nZinc,1 kg\nEnzymes,\nPhytase,5 kg')).toMatchObject([
      { name: 'Zinc', category: 'Minerals' },
      { name: 'Phytase', category: 'Enzymes' },
    ])
    expect(await createdBy('Name,Packing\nIron,\nZinc,1 kg')).toHaveLength(2)
  })
})

test.each(['Minerals.', 'minerals ,', 'MINERALS:', 'Mine\u200Drals'])(
  '%j is no new category',
  async (category) => {
    const plan = await planFile(`Name,Category\nZinc,"${category}"`)
    expect(plan).toMatchObject({ creates: [{ values: { category: 'Minerals' } }], newCategories: [] })
  },
)
