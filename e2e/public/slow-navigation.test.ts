import { DATA_REQUESTS, holdRequests, link, productNames, title } from '../support/screens'
import { expect, open, test } from '../support/test'

test('a slow navigation shows the loading texts and skeletons of its destination', async ({ page }) => {
  await open(page, '/about')
  for (const [name, skeletons] of [
    [/^Products$/, { 'Loading categories...': 5, 'Loading products...': 4 }],
    [/^Next page$/, { 'Loading products...': 4 }],
    [/^Home$/, { 'Loading categories...': 5, 'Loading latest articles...': 3 }],
    [/^Blog$/, { 'Loading articles...': 4 }],
    [/Thin egg shells/, { 'Loading related articles...': 3 }],
  ] as const) {
    const release = await holdRequests(page, DATA_REQUESTS)
    await page.getByRole('link', { name }).first().click()
    for (const [text, count] of Object.entries(skeletons)) {
      const status = page.getByRole('status').filter({ hasText: text })
      await expect(status.locator('.rt-Skeleton')).toHaveCount(count)
    }
    release()
    await expect(page.locator('.rt-Skeleton')).toHaveCount(0)
  }
  await expect(title(page)).toContainText('Thin egg shells')
})

test('a list that cannot be fetched says so, and can be tried again', async ({ page }) => {
  await open(page, '/about')
  await page.route(DATA_REQUESTS, (route) => route.abort())
  await link(page, 'Minerals').click()
  await expect(title(page)).toHaveText('Failed to fetch products')
  await link(page, 'Try Again').click()
  await expect(productNames(page)).toHaveCount(10)
})

test('with no connection at all, the page that failed keeps the header and its phone number', async ({
  page,
}) => {
  await open(page, '/products')
  await page.route(DATA_REQUESTS, (route) => route.abort())
  await link(page, 'Next page').click()
  await expect(title(page)).toHaveText('Failed to fetch products')
  await expect(link(page.getByRole('banner'), '+91 40 0000 0000')).toBeVisible()
})
