import type { APIRequestContext, Locator, Page } from '@playwright/test'
import { noisyImage } from '../../scripts/testing/sample-files'
import {
  type File,
  file,
  NOT_AN_IMAGE,
  notes,
  photo,
  sheet,
  TEN_MB,
  TOO_LARGE,
  upload,
} from '../../scripts/testing/uploads'
import { signIn, test } from '../support/admin'
import { ADMIN_PASSWORD } from '../support/roost'
import { create } from '../support/staff'
import { expect, expectAccessible, open, PHONE, toast } from '../support/test'

async function addProduct(admin: APIRequestContext, fields: object = {}) {
  const [category] = await (await admin.get('/api/product-categories')).json()
  return create(admin, 'products', { name: 'Shell Tonic', category: category.name, ...fields })
}

async function chooseFile(page: Page, button: Locator, file: File) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button.click()])
  await chooser.setFiles(file)
}

/** Gives a function that lifts the limit. */
async function slowUploads(page: Page) {
  const browser = await page.context().newCDPSession(page)
  const limit = (uploadThroughput: number) =>
    browser.send('Network.emulateNetworkConditions', {
      offline: false,
      latency: 0,
      downloadThroughput: -1,
      uploadThroughput,
    })
  await browser.send('Network.enable')
  await limit(60_000)
  return () => limit(-1)
}

const button = (scope: Page | Locator, name: string) => scope.getByRole('button', { name, exact: true })
const heavyPhoto = async () => file('heavy.png', await noisyImage(700, 700).png().toBuffer())

test('a file in use stays, and says where it is used', async ({ admin, page }) => {
  const { id, url } = await upload(admin, await photo())
  await addProduct(admin, { name: 'Draft', imageUrl: url, isPublished: false })
  await addProduct(admin, { name: 'Sheet', datasheetUrl: `https://example.com${url}` })
  await admin.delete(`/api/admin/products/${(await addProduct(admin, { name: 'Binned', imageUrl: url })).id}`)
  await create(admin, 'product-categories', { name: 'Tonics', imageUrl: url })
  const [category] = await (await admin.get('/api/blog/categories')).json()
  const html = `<p><img src="${url}" alt=""> Text</p>`
  const post = {
    excerpt: 'Short',
    content: '<p>Text</p>',
    author: 'Staff',
    category: category.name,
    imageUrl: '/images/share.png',
  }
  await create(admin, 'blog/posts', { ...post, title: 'Cover', imageUrl: url })
  await create(admin, 'blog/posts', { ...post, title: 'Author', authorImageUrl: url })
  await create(admin, 'blog/posts', { ...post, title: 'Body', content: html })
  await create(admin, 'testimonials', {
    name: 'A farmer',
    position: 'Owner',
    content: 'Good',
    avatarUrl: url,
  })
  await admin.put('/api/admin/company', { data: { privacyPolicy: html } })
  await open(page, '/admin/seo-settings')
  for (const label of ['Site Logo', 'Favicon', 'Share Image']) await page.getByLabel(label).fill(url)
  await page.getByRole('button', { name: /^Save/ }).click()
  await expect(toast(page)).toContainText('saved successfully')

  const refusal = await admin.delete(`/api/admin/media/${id}`)
  expect([refusal.status(), (await refusal.json()).message]).toEqual([
    409,
    expect.stringContaining('Binned (Product in the Trash)'),
  ])
  await open(page, `/admin/media?delete=${id}`)
  const uses = page.getByRole('dialog').getByRole('listitem').getByRole('link')
  expect((await uses.allTextContents()).sort().join()).toBe(
    'A farmer,Author,Binned,Body,Cover,Draft,Favicon,Privacy Policy,Share Image,Sheet,Site Logo,Tonics',
  )
  await expect(page.getByText('Delete File')).toHaveCount(0)
  await expectAccessible(page)
  await uses.getByText('Draft').click()
  await expect(page.getByLabel('Product Image')).toHaveValue(url)

  await open(page, '/')
  for (const [selector, attribute, type] of [
    ['link[rel=icon]', 'href', 'image/png'],
    ['meta[property="og:image"]', 'content', 'image/jpeg'],
  ] as const) {
    const address = (await page.locator(selector).getAttribute(attribute)) ?? ''
    expect(address).toContain(url.replace('webp', ''))
    expect((await admin.get(address)).headers()['content-type']).toBe(type)
  }
})

for (const viewport of [PHONE, { width: 1280, height: 800 }]) {
  test.describe(`at ${viewport.width} px`, () => {
    test.use({ viewport, permissions: ['clipboard-read', 'clipboard-write'] })

    test('the library uploads, searches, copies and deletes', async ({ page, request }) => {
      await open(page, '/admin/media')
      await expect(page.getByText('No media found.')).toBeVisible()
      await page.getByRole('link', { name: 'Upload Media' }).click()
      const dialog = page.getByRole('dialog')
      await dialog
        .getByLabel('Files')
        .setInputFiles([notes, await photo(), file('huge.jpg', Buffer.alloc(TEN_MB + 1))])
      await button(dialog, 'Upload').click()
      await expect(dialog.getByRole('alert')).toHaveText('An error occurred while uploading files.')
      await expect(dialog.getByRole('listitem')).toContainText([NOT_AN_IMAGE, 'Uploaded', TOO_LARGE])
      await expectAccessible(page)
      await dialog.getByLabel('Files').setInputFiles(sheet)
      await button(dialog, 'Upload').click()
      await expect(toast(page)).toContainText('Files uploaded successfully')
      await expect(page.locator('.media-name')).toHaveText(['sheet.pdf', 'hen.jpg'])
      await expectAccessible(page)

      await page.getByRole('searchbox').fill('HEN')
      await page.keyboard.press('Enter')
      await expect(page.locator('.media-name')).toHaveText(['hen.jpg'])
      await page.getByRole('link', { name: 'hen.jpg' }).click()
      await expectAccessible(page)
      await button(dialog, 'Copy').click()
      await expect(toast(page)).toContainText('File URL copied to clipboard')
      const url = await page.evaluate(() => navigator.clipboard.readText())
      expect((await request.get(url)).status()).toBe(200)
      page.once('dialog', (question) => question.accept())
      await dialog.getByRole('link', { name: 'Delete File' }).click()
      await expect(toast(page)).toContainText('Media item deleted successfully')
      await expect(page.getByText('Try a different search term.')).toBeVisible()
      expect((await request.get(url)).status()).toBe(404)
    })

    test("a product's photo and datasheet reach its page", async ({ page, admin }) => {
      const pdf = await upload(admin, sheet)
      const product = await addProduct(admin)
      await open(page, `/admin/products?edit=${product.id}`)
      await chooseFile(page, button(page, 'Upload Product Image'), notes)
      await expect(page.getByRole('alert')).toHaveText(NOT_AN_IMAGE)
      await expect(toast(page)).toContainText('Upload failed')
      await chooseFile(page, button(page, 'Upload Product Image'), await photo())
      await expect(toast(page)).toContainText('Image has been uploaded successfully')
      await expect(page.locator('.file-field img')).toBeVisible()
      await expectAccessible(page)
      await button(page, 'Choose from Library Datasheet').click()
      await expect(page.locator('.media-name')).toHaveText(['sheet.pdf'])
      await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)))
      await expectAccessible(page)
      await page.getByRole('button', { name: 'sheet.pdf' }).click()
      await button(page, 'Add Document').click()
      const document = page.getByRole('group', { name: 'Document 2' })
      await document.getByLabel('Label').fill('Safety data sheet')
      await chooseFile(page, document.getByRole('button', { name: 'Upload PDF' }), {
        ...sheet,
        name: 'sds.pdf',
      })
      await expect(document.getByLabel('PDF', { exact: true })).toHaveValue(/sds-/)
      await button(page, 'Remove document 1').click()
      await button(page, 'Save Product').click()
      await expect(toast(page)).toContainText('Product updated successfully')

      await open(page, `/product/${product.slug}`)
      await expect(page.getByRole('img', { name: product.name })).toHaveJSProperty('complete', true)
      expect(
        await page
          .getByRole('img', { name: product.name })
          .evaluate((image: HTMLImageElement) => image.currentSrc),
      ).toMatch(/hen-.*\.w480\.webp$/)
      await expect(page.getByRole('link', { name: 'Download datasheet' })).toHaveAttribute('href', pdf.url)
      await expect(page.getByRole('link', { name: 'Safety data sheet' })).toHaveAttribute('href', /sds-/)
      await expect(page.locator('meta[property="og:image"]')).toHaveAttribute('content', /hen-.*\.jpg$/)
    })
  })
}

test('browsing the picker changes nothing; picking and removing do', async ({ page, admin }) => {
  for (let number = 1; number <= 25; number++) await upload(admin, await photo(`pack ${number}.jpg`, 40))
  const product = await addProduct(admin, { imageUrl: '/images/share.png' })
  const questions: string[] = []
  page.on('dialog', (question) => (questions.push(question.message()), question.accept()))
  async function leave() {
    await page.getByRole('link', { name: 'Media', exact: true }).click()
    await expect(page.getByRole('link', { name: 'Upload Media' })).toBeVisible()
    // React removes the form's unload listener only after it has painted the next screen.
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))))
    return questions.splice(0)
  }

  await open(page, `/admin/products?edit=${product.id}`)
  await button(page, 'Choose from Library Product Image').click()
  for (let turn = 0; turn < 3; turn++) await button(page, 'Next page').click({ force: true })
  await expect(page.locator('.media-name')).toHaveText(['pack 1.jpg'])
  await page.getByRole('searchbox').fill('PACK 17')
  await page.keyboard.press('Enter')
  await expect(page.locator('.media-name')).toHaveText(['pack 17.jpg'])
  await page.keyboard.press('Escape')
  expect(await leave()).toEqual([])
  await page.getByRole('link', { name: 'Page 2' }).click()
  await expect(page.locator('.media-name')).toHaveText(['pack 1.jpg'])

  await open(page, `/admin/products?edit=${product.id}`)
  await button(page, 'Choose from Library Product Image').click()
  await chooseFile(page, button(page.getByRole('dialog'), 'Upload'), await photo('new.jpg'))
  await expect(page.getByLabel('Product Image')).toHaveValue(/^\/uploads\/new-/)
  expect(await leave()).toEqual([expect.stringContaining('unsaved changes')])

  await open(page, `/admin/products?edit=${product.id}`)
  await button(page, 'Remove Product Image').click()
  await expect(page.getByLabel('Product Image')).toHaveValue('')
  expect(await leave()).toEqual([expect.stringContaining('unsaved changes')])
})

test('an upload shows its progress, holds back the save, and can be stopped', async ({ page, admin }) => {
  const product = await addProduct(admin)
  await open(page, `/admin/products?edit=${product.id}`)
  const liftLimit = await slowUploads(page)
  await chooseFile(page, button(page, 'Upload Product Image'), await heavyPhoto())
  await button(page, 'Stop Upload').click()
  await expect(page.getByRole('progressbar')).toHaveCount(0)

  await chooseFile(page, button(page, 'Upload Product Image'), await heavyPhoto())
  await expect(page.getByText(/Uploading\.\.\. [1-9]\d?%/)).toBeVisible()
  await button(page, 'Save Product').click()
  await expect(toast(page)).toContainText('Wait for the upload to finish')
  await liftLimit()
  await expect(toast(page)).toContainText('Upload successful')
  await button(page, 'Save Product').click()
  await expect(toast(page)).toContainText('Product updated successfully')
  const [item, ...others] = await (await admin.get('/api/admin/media')).json()
  expect(others).toEqual([])
  expect((await (await admin.get(`/api/products/${product.id}`)).json()).imageUrl).toBe(item.url)
})

test('an ended session or a lost connection loses neither the file nor the form', async ({
  page,
  context,
}) => {
  await open(page, '/admin/products?action=new')
  await page.getByLabel('Product Name').fill('Half typed')
  await context.setOffline(true)
  await chooseFile(page, button(page, 'Upload Product Image'), await photo())
  await expect(page.getByRole('alert')).toHaveText('An error occurred during upload')
  await context.setOffline(false)

  await context.clearCookies()
  await chooseFile(page, button(page, 'Upload Product Image'), await photo())
  await page.getByLabel('Password').fill(ADMIN_PASSWORD)
  await page.keyboard.press('Enter')
  await expect(page.getByLabel('Product Image')).toHaveValue(/^\/uploads\/hen-/)
  await context.clearCookies()
  await button(page, 'Choose from Library Product Image').click()
  await page.getByLabel('Password').fill(ADMIN_PASSWORD)
  await page.keyboard.press('Enter')
  await page.getByRole('button', { name: 'hen.jpg' }).click()
  await expect(page.getByLabel('Product Name')).toHaveValue('Half typed')
  await expect(page.locator('.field-error')).toHaveCount(0)

  const library = await context.newPage()
  await open(library, '/admin/media?action=new')
  await context.clearCookies()
  await library.getByLabel('Files').setInputFiles(sheet)
  await button(library, 'Upload').click()
  await expect(library.getByRole('alert')).toContainText('Your session has ended')
  await signIn(library.request)
  await button(library, 'Upload').click()
  await expect(library.locator('.media-name')).toHaveText(['sheet.pdf', 'hen.jpg'])
})

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false })

  test('staff upload, choose and delete files', async ({ page, admin }) => {
    await open(page, '/admin/media')
    await page.getByRole('link', { name: 'Upload Media' }).click()
    await page.getByLabel('Files').setInputFiles([notes, sheet])
    await button(page, 'Upload').click()
    await expect(page.getByRole('alert')).toContainText(`notes.png: ${NOT_AN_IMAGE}`)
    await expect(page.getByRole('alert')).toContainText('sheet.pdf: Uploaded')
    await page.getByLabel('Files').setInputFiles(await photo())
    await button(page, 'Upload').click()
    await expect(page.getByText('Files uploaded successfully')).toBeVisible()

    await page.getByRole('link', { name: 'sheet.pdf' }).click()
    await page.getByRole('link', { name: 'Delete File' }).click()
    await button(page, 'Delete').click()
    await expect(page.locator('.media-name')).toHaveText(['hen.jpg'])

    const product = await addProduct(admin, { imageUrl: '/images/share.png' })
    await open(page, `/admin/products?edit=${product.id}`)
    await page.getByLabel('Or choose a recent upload').selectOption({ label: 'hen.jpg' })
    await button(page, 'Save Product').click()
    await expect(page.getByText('Product updated successfully')).toBeVisible()
    await open(page, `/product/${product.slug}`)
    await expect(page.getByRole('img', { name: product.name })).toHaveAttribute('srcset', /hen-.* 1600w$/)
  })
})
