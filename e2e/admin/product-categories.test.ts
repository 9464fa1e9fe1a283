import { test } from '../support/admin'
import { link } from '../support/screens'
import { confirmDelete, create, expectEmptySearch, expectMessage, fill, press, visit } from '../support/staff'
import { expect, open } from '../support/test'

const QUESTION = 'Are you sure you want to delete this category?'

test('a category is added and renamed, and is deleted only when nothing uses it', async ({
  page,
  request,
}) => {
  await open(page, '/admin/product-categories')
  await link(page, 'Add New Category').click()
  await fill(page, { 'Category Name': 'Vaccines' })
  await press(page, 'Save Category')
  await expectMessage(page, 'Category created successfully')
  await expect(page.getByRole('row', { name: 'Vaccines' })).toContainText(/No image.*0 products/)

  const { id } = await create(page.request, 'products', { name: 'Cold Box', category: 'Vaccines' })
  await link(page, 'Edit Vaccines').click()
  await fill(page, {
    'Category Name': 'Biologicals',
    Description: 'Kept cold all the way.',
    'Light Colour': '#ffeedd',
  })
  await press(page, 'Save Category')
  await expectMessage(page, 'Category updated successfully')
  const shown = await visit(request, '/products/vaccines')
  for (const text of ['<h1>Biologicals</h1>', 'Kept cold all the way.', '#ffeedd', 'Cold Box'])
    expect(shown).toContain(text)

  await confirmDelete(page, 'Delete Biologicals', QUESTION)
  await expectMessage(
    page,
    'Error',
    'This category is used by 1 product, so it cannot be deleted. Move or delete it first.',
  )
  await page.request.put(`/api/admin/products/${id}`, { data: { category: 'Others' } })
  await confirmDelete(page, 'Delete Biologicals', QUESTION)
  await expectMessage(page, 'Category deleted successfully')
  await expectEmptySearch(page, 'No categories found.')
  expect(await visit(request, '/products')).not.toContain('Biologicals')
})
