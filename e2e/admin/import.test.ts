import type { Page } from '@playwright/test'
import Sqlite from 'better-sqlite3'
import { workbook } from '../../app/features/product-import/testing/workbook'
import { test } from '../support/admin'
import { link, NO_CONTENT, productNames, SCRIPT_MODES, title } from '../support/screens'
import { fileOf, fixture, importFile, listed, numberedRows } from '../support/spreadsheets'
import { expect, expectAccessible, open, PHONE } from '../support/test'

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click()
const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true })
const main = (page: Page) => page.getByRole('main')

async function upload(page: Page, file: ReturnType<typeof fileOf>) {
  await open(page, '/admin/products/import')
  await page.getByLabel('Spreadsheet file').setInputFiles(file)
  await press(page, 'Upload and Preview')
}

for (const { mode, javaScriptEnabled } of SCRIPT_MODES) {
  test.describe(mode, () => {
    test.use({ javaScriptEnabled, viewport: PHONE, settings: NO_CONTENT })
    // axe needs scripts.
    const check = (page: Page) => javaScriptEnabled && expectAccessible(page)

    test('the owner previews a file, imports it, sees it on the site and undoes it', async ({
      page,
      admin,
    }) => {
      await importFile(admin, fixture('update-1.csv'))
      await open(page, '/admin/products')
      await link(page, 'Import').click()
      await expect(heading(page, 'Import Products')).toBeVisible()
      await check(page)
      const rows = [
        'SKU,Item Name,Group,Packing,Kahan Se',
        'A1,Lysine,Others,50 kg,',
        'B2,Threonine,Amino Acids,25 kg,Korea',
        'C3,Colistin Premix,Others,1 kg,',
        ',Grand Total,,,',
      ]
      await page.getByLabel('Spreadsheet file').setInputFiles(fileOf(rows.join('\n')))
      await press(page, 'Upload and Preview')

      await expect(main(page)).toContainText('This will create 2 products and update 1 product.')
      await expect(main(page)).toContainText('1 new category"Amino Acids"')
      await expect(main(page)).toContainText(/India bans colistin.*\(Row 4\)/)
      await expect(main(page)).toContainText('To import an ignored column, press Change')
      await link(page, 'Skipped 1').click()
      await expect(page.getByRole('rowheader')).toHaveText(['Grand Total Row 5'])
      await link(page, 'To update 1').click()
      await expect(page.getByRole('table')).toContainText('Packaging25 kg → 50 kg')

      await page.getByText('Item Name → Name').click()
      await check(page)
      await page.getByLabel('E: Kahan Se').selectOption('Make')
      await press(page, 'Confirm Import')
      await expect(page.getByRole('alert')).toContainText('You changed the columns')
      await expect(page.getByRole('table')).toContainText('Code B2 · Amino Acids · Korea · 25 kg')
      expect(await listed(admin)).toHaveLength(1)
      await press(page, 'Confirm Import')
      await expect(main(page)).toContainText('2 created, 1 updated, 0 unchanged, 1 skipped.')
      await check(page)

      await open(page, '/products/amino-acids')
      await productNames(page).click()
      await expect(title(page)).toHaveText('Threonine')
      await expect(main(page)).toContainText('Korea')

      const { id } = await (await admin.get('/api/products/threonine')).json()
      await admin.put(`/api/admin/products/${id}`, { data: { badge: 'New' } })
      await open(page, '/admin/products/import')
      await link(page, 'Undo This Import').click()
      await press(page, 'Undo Import')
      await expect(page.getByRole('table', { name: 'Products left alone' })).toContainText(
        'ThreonineEdited since the import',
      )
      await open(page, '/admin/products/import')
      await check(page)
      await open(page, '/products')
      await expect(productNames(page)).toHaveText([/Lysine/, /Threonine/])
      expect((await listed(admin))[0]).toMatchObject({ packaging: '25 kg' })
    })

    test('the owner corrects rows and categories, and restores a product from the Trash', async ({
      page,
      admin,
    }) => {
      const created = await admin.post('/api/admin/products', {
        data: { name: 'Yeast', category: 'Others', make: 'Acme' },
      })
      await admin.delete(`/api/admin/products/${(await created.json()).id}`)
      const rows = [
        'Name,Dosage',
        'Yeast,1 g',
        'Worm Care,',
        'Albendazole,5 ml; then 10 ml',
        'Old Stock,1 ml',
      ]
      await upload(page, fileOf(rows.join('\n')))
      await expect(page.getByRole('table')).toContainText('Dosage5 ml; then 10 ml')
      await press(page, 'Use as Heading: row 3')
      await expect(page.getByLabel('Worm Care')).toBeVisible()
      await check(page)
      await press(page, 'Skip: row 5')
      await expect(link(page, 'Skipped 3')).toBeVisible()
      await page.getByLabel('Worm Care').selectOption('Dewormers')
      await press(page, 'Restore from Trash')
      await expect(main(page)).toContainText('create 1 product and update 1 product')
      await press(page, 'Confirm Import')
      await expect(heading(page, 'Import Finished')).toBeVisible()
      expect((await listed(admin)).map(({ name, make }) => [name, make]).sort()).toEqual([
        ['Albendazole', null],
        ['Yeast', 'Acme'],
      ])
      await open(page, '/products/dewormers')
      await expect(productNames(page)).toHaveText([/Albendazole/])
    })

    test('what is ambiguous is asked', async ({ page, admin }) => {
      const sheets = [
        {
          name: 'Old',
          rows: [
            ['Name', 'Make'],
            ['Biotin', 'India'],
          ],
        },
        {
          name: 'New',
          rows: [
            ['Name', 'Make', 'Make'],
            ['Lysine', 'China', 'Korea'],
          ],
        },
      ]
      await upload(page, fileOf(workbook(...sheets), 'list.xlsx'))
      await expect(main(page)).toContainText('could each be the product list')
      await expect(page.getByRole('button', { name: 'Confirm Import' })).toHaveCount(0)
      await check(page)
      await press(page, 'New (2 rows)')
      await press(page, 'C: Make (Korea)')
      await press(page, 'Confirm Import')
      await expect(heading(page, 'Import Finished')).toBeVisible()
      expect(await listed(admin)).toMatchObject([{ name: 'Lysine', make: 'Korea' }])

      await upload(page, fileOf('Valine,India\nZinc,India'))
      await page.getByLabel('Row that holds the headings').fill('0')
      await press(page, 'Update Preview')
      await page.getByLabel('Column A').selectOption('Name')
      await press(page, 'Update Preview')
      await expect(page.getByRole('rowheader')).toHaveText(['Valine Row 1', 'Zinc Row 2'])
    })

    test('a preview that went out of date is shown again, and progress moves on by itself', async ({
      page,
      admin,
      roost,
    }) => {
      await upload(page, numberedRows(30))
      await link(page, 'Page 2').click()
      await expect(page.getByRole('rowheader').first()).toHaveText('Item 26 Row 27')
      await admin.post('/api/admin/products', { data: { name: 'Mine', code: 'C1', category: 'Others' } })
      await press(page, 'Confirm Import')
      await expect(page.getByRole('alert')).toContainText('The products changed after your preview')
      await expect(main(page)).toContainText('create 29 products and update 1 product')

      // Holding the lock keeps the import from finishing before its progress shows.
      const other = new Sqlite(`${roost.dataDir}/roost.db`).exec('begin immediate')
      await press(page, 'Confirm Import')
      await expect(page.getByRole('progressbar'))
        .toBeVisible()
        .finally(() => other.close())
      await expect(main(page)).toContainText('29 created, 1 updated')
    })

    test('a correction that has to wait comes back to its list', async ({ page, admin, roost }) => {
      await upload(page, numberedRows(30))
      await link(page, 'Page 2').click()
      // The new preview queues behind an import that waits for the lock.
      const other = new Sqlite(`${roost.dataDir}/roost.db`).exec('begin immediate')
      const importing = importFile(admin, fixture('update-1.csv'))
      try {
        await press(page, 'Skip: row 27')
        await expect(page.getByRole('progressbar')).toBeVisible()
        if (!javaScriptEnabled) await page.waitForURL(/wait=2/)
      } finally {
        other.close()
      }
      await importing
      await expect(page.getByRole('rowheader').first()).toHaveText('Item 27 Row 28')
      await expect(page.getByRole('rowheader').first()).toBeInViewport()
    })

    test('a file that cannot be imported says why', async ({ page }) => {
      await upload(page, fixture('conflict.csv'))
      await expect(page.getByRole('rowheader')).toHaveText(['Row 2', 'Row 4', 'Row 5'])
      await expect(page.getByRole('button', { name: 'Confirm Import' })).toHaveCount(0)
      await check(page)
      const previewAddress = page.url()
      await press(page, 'Upload Another File')
      await page.getByLabel('Spreadsheet file').setInputFiles(fileOf('%PDF-1.7', 'list.pdf'))
      await press(page, 'Upload and Preview')
      await expect(page.getByRole('alert')).toContainText('PDF')
      await open(page, previewAddress)
      await expect(page.getByRole('alert')).toContainText('no longer kept')
    })

    test('exports and the template download from the products screen', async ({ page }) => {
      for (const [name, fileName] of [
        ['Excel (.xlsx)', /^products-[\d-]+\.xlsx$/],
        ['CSV', /^products-[\d-]+\.csv$/],
        ['Empty template', /^products-template\.xlsx$/],
      ] as const) {
        await open(page, '/admin/products')
        await page.getByText('Export', { exact: true }).click()
        if (name === 'CSV') await check(page)
        const downloading = page.waitForEvent('download')
        await link(page, name).click()
        expect((await downloading).suggestedFilename()).toMatch(fileName)
      }
    })
  })
}
