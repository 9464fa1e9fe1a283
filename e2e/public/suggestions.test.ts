import type { Page } from '@playwright/test'
import { holdRequests, productNames, title } from '../support/screens'
import { expect, open, test } from '../support/test'

const box = (page: Page) => page.getByRole('combobox', { name: 'Search products' })
const options = (page: Page) => page.getByRole('listbox').getByRole('option')

test('five suggestions at most are walked and chosen by keyboard', async ({ page }) => {
  await open(page, '/')
  await box(page).fill('vitamin')
  await expect(options(page)).toHaveCount(5)
  await expect(box(page)).toHaveAttribute('aria-expanded', 'true')

  await box(page).press('Escape')
  await expect(options(page)).toHaveCount(0)
  await expect(box(page)).toHaveValue('vitamin')
  await box(page).press('ArrowDown')
  await box(page).press('ArrowUp')
  await expect(options(page).last()).toHaveAttribute('aria-selected', 'true')
  for (let step = 0; step < 3; step++) await box(page).press('ArrowDown')

  const second = options(page).nth(1)
  await expect(box(page)).toHaveAttribute('aria-activedescendant', String(await second.getAttribute('id')))
  const name = await second.locator('strong').innerText()
  await box(page).press('Enter')
  await expect(title(page)).toHaveText(name)
})

test('a category suggests its own products, until the box is left or emptied', async ({ page }) => {
  await open(page, '/products/dewormers')
  await box(page).fill('methionine')
  await expect(page.getByText('No products found matching "methionine"')).toBeVisible()
  await box(page).fill('ivermectin')
  await expect(options(page)).toHaveText([/Ivermectin/])
  await box(page).blur()
  await expect(options(page)).toHaveCount(0)
  await box(page).focus()
  await expect(options(page)).toHaveCount(1)
  await box(page).clear()
  await expect(options(page)).toHaveCount(0)

  await box(page).fill('niclo')
  await options(page).filter({ hasText: 'Niclosamide' }).click()
  await expect(page).toHaveURL('/product/niclosamide')
})

test('a highlight does not pass to another product when newer suggestions arrive', async ({ page }) => {
  await open(page, '/')
  await box(page).fill('vitamin')
  await expect(options(page)).toHaveCount(5)
  const release = await holdRequests(page, /api\/suggestions/)
  await box(page).fill('zinc')
  await box(page).press('ArrowDown')
  release()
  await expect(options(page).first()).toContainText('Zinc')
  await expect(page.getByRole('option', { selected: true })).toHaveCount(0)
})

test('the search still works when suggestions cannot be fetched', async ({ page }) => {
  await page.route(/api\/suggestions/, (route) => route.abort())
  await open(page, '/products')
  await Promise.all([page.waitForEvent('requestfailed'), box(page).fill('ivermectin')])
  await box(page).press('Enter')
  await expect(productNames(page)).toHaveText(['Ivermectin'])
})
