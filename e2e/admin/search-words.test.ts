import { test } from '../support/admin'
import { link, NO_CONTENT, productNames, SCRIPT_MODES } from '../support/screens'
import { fixture, importFile } from '../support/spreadsheets'
import { expect, expectAccessible, open, PHONE } from '../support/test'

// Searches that found nothing are counted in the server's memory, which a reset does not reach.
test.use({ settings: NO_CONTENT, ownProcess: true, viewport: PHONE })
test.beforeEach(({ admin }) => importFile(admin, fixture('catalogue.csv')))

for (const { mode, javaScriptEnabled } of SCRIPT_MODES) {
  test.describe(mode, () => {
    test.use({ javaScriptEnabled })

    test('a search that found nothing becomes a word, whose products are labelled close matches', async ({
      page,
      request,
    }) => {
      for (const search of ['peela <b>', 'PEELA <B>', 'tractor'])
        await request.get('/products', { params: { search } })
      await open(page, '/admin/dashboard')
      const missed = page.getByRole('table', { name: 'The commonest searches that found nothing' })
      await expect(missed.getByRole('row').filter({ has: page.getByRole('rowheader') })).toContainText([
        /peela <b>2 times/i,
        /tractor1 time/,
      ])
      if (javaScriptEnabled) await expectAccessible(page)
      await page.getByRole('button', { name: 'Dismiss tractor' }).click()
      await expect(missed.getByRole('rowheader')).toHaveCount(1)

      await missed.getByRole('link', { name: 'Add Word' }).click()
      await expect(page.getByLabel('What visitors type')).toHaveValue(/peela <b>/i)
      await page.getByRole('button', { name: 'Save Search Word' }).click()
      await expect(page.getByLabel('What to look for')).toHaveAccessibleDescription(/is required/)
      await page.getByLabel('What visitors type').fill('peela b')
      await page.getByLabel('What to look for').fill('doxycycline')
      await page.getByRole('button', { name: 'Save Search Word' }).click()
      await expect(link(page, '1 product')).toBeVisible()

      await open(page, '/admin/search-words')
      if (javaScriptEnabled) await expectAccessible(page)
      await open(page, '/admin/dashboard')
      await expect(missed).toHaveCount(0)
      await open(page, '/products?search=Peela+B')
      await expect(page.getByRole('main')).toContainText('Showing close matches for doxycycline')
      await expect(productNames(page.getByRole('table', { name: 'Close matches' }))).toContainText(
        'Doxycycline Hyclate',
      )
    })
  })
}

test('only submitted searches that no category answers are counted, uncached, and saved at shutdown', async ({
  request,
  roost,
}) => {
  const policy = async (path: string) => (await request.get(path)).headers()['cache-control']
  expect(await policy('/products?search=tractor')).toBe('no-store')
  expect(await policy('/products?search=tractor&_data=routes/_site.products._index')).toBe('no-store')
  expect(await policy('/products/minerals?search=tractor')).toBe('no-store')
  expect(await policy('/products?search=tylosin')).not.toBe('no-store')
  for (const path of [
    '/products/minerals?search=tylosin',
    '/api/suggestions?search=tract',
    '/api/products?search=tract',
    '/blog?search=tract',
    `/products?search=${'z'.repeat(201)}`,
  ]) {
    await request.get(path)
  }
  expect(await roost.stop()).toBe(0)
  expect(roost.sql('select text, count from missed_searches')).toEqual([{ text: 'tractor', count: 3 }])
})
