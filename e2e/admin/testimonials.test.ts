import { test } from '../support/admin'
import { link, NO_CONTENT } from '../support/screens'
import { confirmDelete, expectMessage, field, fill, press, visit } from '../support/staff'
import { expect, open } from '../support/test'

test.use({ settings: NO_CONTENT })

test('a testimonial shows on the home page for as long as it is kept', async ({ page, request }) => {
  await open(page, '/admin/testimonials')
  await link(page, 'Add New Testimonial').click()
  await expect(field(page, 'Rating')).toHaveValue('5')
  await fill(page, { Name: 'Sample Farm', 'Position or Company': 'Layer farm', Content: 'Always on time.' })
  await press(page, 'Save Testimonial')
  await expectMessage(page, 'Testimonial created successfully')

  await link(page, 'Edit Sample Farm').click()
  await field(page, 'Rating').press('ArrowLeft')
  await press(page, 'Save Testimonial')
  await expectMessage(page, 'Testimonial updated successfully')
  expect(await visit(request, '/')).toMatch(/4 out of 5 stars.*“Always on time.”.*Sample Farm.*Layer farm/)

  await confirmDelete(page, 'Delete Sample Farm', 'Are you sure you want to delete this testimonial?')
  await expectMessage(page, 'Testimonial deleted successfully')
  await expect(page.locator('.empty-state h2')).toHaveText('No testimonials found.')
  expect(await visit(request, '/')).not.toContain('What our customers say')
})
