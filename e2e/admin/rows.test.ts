import type { Page } from '@playwright/test'
import { test } from '../support/admin'
import { holdRequests, SCRIPT_REQUESTS } from '../support/screens'
import { expectMessage, field, press, read } from '../support/staff'
import { expect, open } from '../support/test'

const row = (page: Page, number: number) => page.getByRole('group', { name: `Specification ${number}` })
const labels = (page: Page) =>
  page
    .getByRole('group', { name: 'Specifications' })
    .locator('.rows-field-row:visible')
    .getByLabel('Label')
    .evaluateAll((boxes: HTMLInputElement[]) => boxes.map(({ value }) => value))

async function startProduct(page: Page) {
  await field(page, 'Product Name').fill('Row Test')
  await field(page, 'Category').selectOption('Minerals')
}

test('rows are added and removed without the server, and each keeps its text and its error', async ({
  page,
  request,
}) => {
  await open(page, '/admin/products?action=new')
  await startProduct(page)
  await page.context().setOffline(true)
  await row(page, 1).getByLabel('Label').fill('First')
  for (const label of ['Second', 'L'.repeat(300)]) {
    await press(page, 'Add Specification')
    await page.keyboard.insertText(label)
    await page.keyboard.press('Tab')
    await page.keyboard.insertText('A value')
  }
  await row(page, 1).getByLabel('Value').fill('A value')
  await page.context().setOffline(false)
  await page.keyboard.press('Enter')
  await expect(row(page, 3).locator('.field-error')).toBeVisible()

  await press(page, 'Remove specification 1')
  await press(page, 'Add Specification')
  await expect.poll(() => labels(page)).toEqual(['Second', 'L'.repeat(300), ''])
  await expect(row(page, 2).locator('.field-error')).toBeVisible()
  await expect(page.locator('.field-error')).toHaveCount(1)

  await press(page, 'Remove specification 2')
  await expect(page.locator('.field-error')).toHaveCount(0)
  await press(page, 'Save Product')
  await expectMessage(page, 'Product created successfully')
  const product = await read(request, '/api/products/row-test')
  expect(product.specifications).toEqual({ Second: 'A value' })

  await open(page, `/admin/products?edit=${product.id}`)
  await press(page, 'Remove specification 1')
  await press(page, 'Save Product')
  await expectMessage(page, 'Product updated successfully')
  expect((await read(request, '/api/products/row-test')).specifications).toEqual({})
})

test('rows of a form that was refused before the scripts arrived can be told apart', async ({ page }) => {
  const release = await holdRequests(page, SCRIPT_REQUESTS)
  await page.goto('/admin/products?action=new', { waitUntil: 'commit' })
  await row(page, 1).getByLabel('Label').fill('First')
  await press(page, 'Save Product')
  await row(page, 2).getByLabel('Label').fill('Second')
  await row(page, 3).getByLabel('Label').fill('Third')
  release()
  await expect(page.locator('html')).toHaveAttribute('data-hydrated')
  await press(page, 'Remove specification 2')
  await expect.poll(() => labels(page)).toEqual(['First', 'Third', ''])
})

test('a post with the wrong shape of value is answered with the form', async ({ admin }) => {
  const posts: [path: string, body: string][] = [
    ['/contact', 'message.toString=x&subject.toString=x&name=a&name=b'],
    ['/chat', 'query.toString=x'],
    ['/admin/products?action=new', 'specifications=x&description.toString=x&category=a&category=b'],
    ['/admin/blog-posts?action=new', 'content.toString=x'],
  ]
  for (const [path, data] of posts) {
    const response = await admin.post(path, {
      data,
      headers: { 'Content-Type': 'application/x-www-form-urlencoded' },
    })
    expect(response.status(), path).toBe(400)
    expect(await response.text(), path).toContain('field-error')
  }
})
