import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { BLANK_PDF, plainImage } from '../../scripts/testing/sample-files'
import { ADMIN_PASSWORD } from '../../scripts/testing/test-site'
import { test } from '../support/admin'
import { link, SCRIPT_MODES } from '../support/screens'
import { expectMessage, expireSessions, field, press } from '../support/staff'
import { expect, expectAccessible, open, PHONE } from '../support/test'

async function filesNamed(...names: string[]) {
  const photo = await plainImage(64, 48).jpeg().toBuffer()
  const contents = { jpg: photo, pdf: BLANK_PDF, png: Buffer.from('Not a picture') }
  return names.map((name) => ({
    name,
    mimeType: 'application/octet-stream',
    buffer: contents[name.slice(-3)],
  }))
}

const withPhotos = (roost) =>
  roost.sql('select code from products where image_url is not null order by code').map(({ code }) => code)

for (const { mode, javaScriptEnabled } of SCRIPT_MODES) {
  test.describe(mode, () => {
    test.use({ javaScriptEnabled, viewport: PHONE })

    test('photos and PDFs are matched, corrected and attached, despite a bad file', async ({
      page,
      roost,
    }) => {
      const file = (section: string, name: string) =>
        page.getByRole('region', { name: section }).getByRole('group', { name, exact: true })
      await open(page, '/admin/products')
      await link(page, 'Photos and PDFs').click()
      const files = await filesNamed(
        'DW-101 (1).jpg',
        'broken.png',
        'enro.jpg',
        'IMG_0042.jpg',
        'COA enro hcl.pdf',
        '7.jpg',
      )
      await field(page, 'Photos and PDFs').setInputFiles(files)
      if (!javaScriptEnabled) await press(page, 'Upload and Match')
      await expect(page.getByRole('alert')).toContainText('broken.png: Please upload an image file')
      await link(page, 'Continue with 5 files').click()

      await expect(file('Matched', 'COA enro hcl.pdf').getByLabel('Label')).toHaveValue(
        'Certificate of analysis',
      )
      await file('Needs your choice', 'enro.jpg').getByLabel('Enrofloxacin Oral Solution').check()
      await file('No match', 'IMG_0042.jpg').getByLabel('Product').fill('vt-105')
      await file('No match', '7.jpg').getByLabel('Product').fill('shell grit 50kg')
      await page.keyboard.press('Enter')
      if (javaScriptEnabled) await expectAccessible(page)
      expect(withPhotos(roost)).toEqual([])
      await press(page, 'Attach Files')
      await expect(page.getByText('4 files attached to 4 products.')).toBeVisible()
      await expect(file('Matched', '7.jpg').getByLabel('Shell Grit')).toBeChecked()
      await press(page, 'Attach Files')
      await expectMessage(page, '1 file attached to 1 product.')
      expect(withPhotos(roost)).toEqual(['AB-102', 'DW-101', 'MN-104', 'VT-105'])

      await open(page, '/product/enrofloxacin-hcl')
      await expect(link(page, 'Certificate of analysis')).toHaveAttribute('href', /coa-enro-hcl-\w+\.pdf$/)
    })
  })
}

test('a folder survives lost replies and ended sessions, and nothing is doubled', async ({
  page,
  roost,
}, testInfo) => {
  const folder = testInfo.outputPath('photos')
  for (const { name, buffer } of await filesNamed('DW-101.jpg', 'Shell Grit/front.jpg', '._DW-101.jpg')) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), buffer)
  }
  // The server does the work, and the browser never hears of it.
  const loseReplies = () =>
    page.evaluate(() => {
      const { send } = XMLHttpRequest.prototype
      let left = 2
      XMLHttpRequest.prototype.send = function (body) {
        if (left-- > 0) this.onload = this.onerror
        send.call(this, body)
      }
    })
  const signInAgain = async () => {
    await field(page, 'Password').fill(ADMIN_PASSWORD)
    await press(page, 'Sign In and Save')
  }
  await open(page, '/admin/products/files')
  await loseReplies()
  await page.locator('[webkitdirectory]').setInputFiles(folder)
  await expect(page.getByText('2 files still to upload')).toBeVisible()
  expect(roost.sql('select id from media')).toHaveLength(2)
  expireSessions(roost)
  await press(page, 'Try Again')
  await signInAgain()
  await expect(page.getByRole('heading', { name: 'Matched (2)' })).toBeVisible()

  await page.route(/files\/review/, (route) => route.fetch().then(() => route.abort()), { times: 1 })
  await press(page, 'Attach Files')
  await expect(page.getByRole('alert')).toContainText('it is safe to press Attach Files again')
  expireSessions(roost)
  await press(page, 'Attach Files')
  await signInAgain()
  await expectMessage(page, '2 files attached to 2 products.')
  expect(roost.sql('select id from media')).toHaveLength(2)
  expect(roost.sql('select code, revision from products where image_url is not null order by code')).toEqual([
    { code: 'DW-101', revision: 2 },
    { code: 'MN-104', revision: 2 },
  ])
})
