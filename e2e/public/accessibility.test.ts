import type { Page } from '@playwright/test'
import { expectAccessibleIn } from '../support/accessibility'
import { link, SCREENS } from '../support/screens'
import { expect, open, PHONE, test } from '../support/test'

async function expectAccessibleInBothThemes(page: Page) {
  for (const theme of ['light', 'dark'] as const) await expectAccessibleIn(theme, page)
}

// Two runs of axe cover both themes and both layouts. Most visitors see the light theme on a phone.
for (const path of [
  ...Object.keys(SCREENS),
  '/products?search=qqqq',
  '/guide?search=eggs',
  '/guide?search=xylophone',
  '/missing',
]) {
  test(`${path} passes axe in both themes, wide and narrow`, async ({ page }) => {
    await open(page, path)
    await expectAccessibleIn('dark', page)
    await page.setViewportSize(PHONE)
    await expectAccessibleIn('light', page)
  })
}

test('so do suggestions, the menu, the dialog with errors, and a toast', async ({ page }) => {
  await page.setViewportSize(PHONE)
  await open(page, '/products/dewormers')
  await page.getByRole('combobox', { name: 'Search products' }).fill('albendazole')
  await expect(page.getByRole('listbox').getByRole('option').first()).toBeVisible()
  await page.keyboard.press('ArrowDown')
  await expectAccessibleInBothThemes(page)

  await page.getByLabel('Menu', { exact: true }).click()
  await expect(page.getByRole('listbox').getByRole('option')).toHaveCount(0)
  await expectAccessibleInBothThemes(page)

  await link(page.getByRole('banner'), 'Request Quote').click()
  await page.getByRole('button', { name: 'Send Request' }).click()
  await expect(page.getByLabel('Name')).toHaveAttribute('aria-invalid')
  await expectAccessibleInBothThemes(page)

  await page.context().setOffline(true)
  await page.getByRole('button', { name: 'Send Request' }).click()
  await expect(page.getByRole('alert')).toBeVisible()
  await expectAccessibleInBothThemes(page)
})
