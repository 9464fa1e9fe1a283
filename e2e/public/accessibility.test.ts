import type { Page } from '@playwright/test'
import { link, SCREENS } from '../support/screens'
import { expect, expectAccessible, open, PHONE, test } from '../support/test'

// No colour is caught halfway through a transition.
test.use({ reducedMotion: 'reduce' })

async function expectAccessibleInBothThemes(page: Page) {
  for (const theme of ['light', 'dark']) {
    await page.evaluate(
      (isDark) => document.documentElement.classList.toggle('dark', isDark),
      theme === 'dark',
    )
    await test.step(theme, () => expectAccessible(page))
  }
}

for (const path of [...Object.keys(SCREENS), '/products?search=qqqq', '/missing']) {
  test(`${path} passes axe in both themes, wide and narrow`, async ({ page }) => {
    await open(page, path)
    await expectAccessibleInBothThemes(page)
    await page.setViewportSize(PHONE)
    await expectAccessibleInBothThemes(page)
  })
}

test('so do suggestions, the menu, the dialog with errors, and a toast', async ({ page }) => {
  await page.setViewportSize(PHONE)
  await open(page, '/products/dewormers')
  await page.getByRole('combobox').fill('albendazole')
  await expect(page.getByRole('option').first()).toBeVisible()
  await page.keyboard.press('ArrowDown')
  await expectAccessibleInBothThemes(page)

  await page.getByLabel('Menu', { exact: true }).click()
  await expect(page.getByRole('option')).toHaveCount(0)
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
