import { test } from '../support/admin'
import { link, SCRIPT_MODES } from '../support/screens'
import { answerPrompt, expectMessage, expireSessions, field, press } from '../support/staff'
import { expect, open, PHONE } from '../support/test'
import { ADMIN_PASSWORD } from '../../scripts/testing/test-site'

for (const { mode, javaScriptEnabled } of SCRIPT_MODES) {
  test.describe(mode, () => {
    test.use({ javaScriptEnabled, viewport: PHONE })

    test('many products are unpublished, found by a filter and deleted from a phone', async ({
      page,
      roost,
    }) => {
      const rows = page.getByRole('rowheader').getByRole('checkbox')
      const apply = async (label: string) => {
        await page.getByLabel('What to do with the selected products').selectOption({ label })
        await press(page, 'Apply')
      }
      await open(page, '/admin/products')
      await expect(page.getByRole('button', { name: 'Apply' })).toBeHidden()
      if (javaScriptEnabled) {
        await field(page, 'Select all 60').check()
        await expect(page.getByText('60 selected')).toBeVisible()
        await rows.first().uncheck()
        await expect(page.getByText('24 selected')).toBeVisible()
        await field(page, 'Select this page').check()
        await field(page, 'Select this page').uncheck()
        expireSessions(roost)
      }
      for (const at of [0, 1, 2]) await rows.nth(at).check()
      await apply('Unpublish')
      if (javaScriptEnabled) {
        await field(page, 'Password').fill(ADMIN_PASSWORD)
        await press(page, 'Sign In and Save')
      }
      await expectMessage(page, '3 products unpublished')
      await expect(page.locator('.bulk-form input:checked')).toHaveCount(0)

      await page.getByRole('link', { name: /^Unpublished/ }).click()
      await expect(rows).toHaveCount(3)
      await field(page, 'Select this page').check()
      const question = 'Are you sure you want to delete 3 products?'
      if (javaScriptEnabled) expect(await answerPrompt(page, 'accept', () => apply('Delete'))).toBe(question)
      else {
        await apply('Delete')
        await expect(page.getByRole('heading', { name: question })).toBeVisible()
        await expect(link(page, 'Cancel')).toHaveAttribute('href', '/admin/products?show=unpublished')
        await press(page, 'Delete')
      }
      await expectMessage(page, '3 products moved to the Trash')
      await expect(page.getByText('No products found.')).toBeVisible()
      expect(roost.sql('select id from products where deleted_at is not null')).toHaveLength(3)
    })
  })
}
