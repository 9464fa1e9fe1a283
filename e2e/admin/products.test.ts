import { test } from '../support/admin'
import { link, SCRIPT_MODES } from '../support/screens'
import {
  answerPrompt,
  confirmDelete,
  expectEmptySearch,
  expectMessage,
  field,
  fill,
  press,
  read,
  search,
  visit,
} from '../support/staff'
import { expect, open, PHONE } from '../support/test'

const TEXTS = {
  'Product Name': 'Shell Strong',
  Make: 'Netherlands',
  Packaging: '7 L can',
  Code: 'SS-7',
  Badge: 'Just in',
  Composition: 'Calcium lactate',
  'Short Description': 'For thin shells.',
  'Full Description': 'A liquid for layers.\n\nకోళ్ల కోసం.',
  Features: 'Mixes at once\nLeaves no sediment',
  'Usage Instructions': 'Shake the can.',
  Dosage: '20 ml for 100 birds\nFive days running',
  Warning: 'Stings the eyes.',
  Precautions: 'Wear gloves\nClose the lid',
  Storage: 'Below 30 degrees.',
}

for (const { mode, javaScriptEnabled } of SCRIPT_MODES) {
  test.describe(mode, () => {
    test.use({ javaScriptEnabled, viewport: PHONE })

    test('a product is added, edited, deleted and restored from a phone', async ({ page, request }) => {
      const specification = (row: number) => page.getByRole('group', { name: `Specification ${row}` })
      await open(page, '/admin/dashboard')
      await page.getByLabel('Menu').click()
      await link(page, 'Products').click()
      await link(page, 'Add New Product').click()
      await expect(page.getByRole('heading', { name: 'Add New Product' })).toBeVisible()

      await fill(page, TEXTS)
      await field(page, 'Prescription only').check()
      await field(page, 'Featured').check()
      for (const [index, [label, value]] of Object.entries({
        'Mol. wt': '218.22',
        Grade: 'Food',
      }).entries()) {
        if (index > 0 && javaScriptEnabled) await press(page, 'Add Specification')
        await specification(index + 1)
          .getByLabel('Label')
          .fill(label)
        await specification(index + 1)
          .getByLabel('Value')
          .fill(value)
      }
      await press(page, 'Save Product')
      await expectMessage(page, 'Product name and category are required')
      await field(page, 'Category').selectOption('Minerals')
      await press(page, 'Save Product')
      await expectMessage(page, 'Product created successfully')
      await expect(page).toHaveURL('/admin/products')

      const shown = await visit(request, '/product/shell-strong')
      const lines = Object.values(TEXTS).flatMap((text) => text.split(/\n+/))
      for (const line of [...lines, 'Mol. wt', '218.22', 'Food', 'Prescription only'])
        expect(shown).toContain(line)

      await test.step('a rename moves the address, and a banned substance is a warning', async () => {
        const before = await read(request, '/api/products/shell-strong')
        await link(page, 'Edit Shell Strong').click()
        await expect(page.getByRole('heading', { name: 'Edit Product' })).toBeVisible()
        await fill(page, { 'Product Name': 'Shell Plus', Composition: 'Colistin sulphate', Make: '' })
        await field(page, 'Featured').uncheck()
        if (javaScriptEnabled) await press(page, 'Remove specification 1')
        else for (const box of await specification(1).getByRole('textbox').all()) await box.clear()
        await press(page, 'Save Product')
        await expectMessage(page, 'Product updated successfully')
        await expect(page.getByRole('main')).toContainText('names colistin, which is banned')
        expect(await read(request, '/api/products/shell-plus')).toEqual({
          ...before,
          ...{ name: 'Shell Plus', slug: 'shell-plus', composition: 'Colistin sulphate', make: null },
          ...{
            isFeatured: false,
            specifications: { Grade: 'Food' },
            revision: 2,
            updatedAt: expect.any(String),
          },
        })
        expect(before.isFeatured).toBe(true)
        expect(await visit(request, '/product/shell-strong')).toContain('>Shell Plus</h1>')
      })

      await confirmDelete(page, 'Delete Shell Plus', 'Are you sure you want to delete this product?')
      await expectMessage(page, 'Product deleted successfully')
      expect((await request.get('/product/shell-plus')).status()).toBe(404)
      await open(page, '/admin/trash')
      await expect(page.getByRole('row', { name: 'Shell Plus' })).toContainText('30 more days')
      await press(page, 'Restore Shell Plus')
      await expectMessage(page, 'Restored successfully')
      await expect(page.getByText('No deleted items found.')).toBeVisible()
      expect(await visit(request, '/product/shell-plus')).toContain('Colistin sulphate')
    })
  })
}

test('the list is searched and paged on the server, and a form returns to the same rows', async ({
  page,
}) => {
  const all: { name: string; category: string }[] = await read(page.request, '/api/admin/products')
  const names = page.getByRole('rowheader')
  await open(page, '/admin/products')
  await expect(page.getByRole('columnheader')).toHaveText([
    'Product Name',
    'Category',
    'Make',
    'Packaging',
    'Actions',
  ])
  await expect(names).toHaveCount(25)
  await page.getByRole('link', { name: 'Next' }).click()
  await expect(names.first()).toContainText(all[25]?.name ?? 'a second page')

  await search(page, 'DEWORMER')
  await expect(names).toHaveCount(all.filter(({ category }) => category === 'Dewormers').length)
  await expect(
    page
      .getByRole('row', { name: /^Select Albendazole 25 kg Albendazole DW-101/ })
      .getByRole('cell')
      .nth(1),
  ).toHaveText('-')
  await answerPrompt(page, 'dismiss', () => link(page, 'Delete Albendazole').click())
  await link(page, 'Edit Albendazole').click()
  await link(page, 'Cancel').first().click()
  await expect(page).toHaveURL('/admin/products?search=DEWORMER')
  await expect(link(page, 'Edit Albendazole')).toBeVisible()
  await expectEmptySearch(page, 'No products found.')
})
