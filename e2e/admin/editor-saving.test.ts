import type { Locator, Page } from '@playwright/test'
import sharp from 'sharp'
import { test } from '../support/admin'
import type { Roost } from '../support/roost'
import { expect, expectAccessible, open } from '../support/test'
import { compact, EditorPage, NEW_POST } from './editor-page'

const EDITOR_SCRIPT = /\/assets\/editor-[\w-]+\.js/

const EVERYTHING = [
  '<h2 style="text-align: center">Plan</h2>',
  '<p style="text-align: justify; padding-inline-start: 40px"><span style="background-color: #fff3a3; color: #c62828"><strong><em>Warm</em></strong></span> <u>under</u> <s>gone</s> NH<sub>3</sub> &lt;b> <a href="/about?a=1&amp;b=2">about</a><br>మందు\u00a0 दवा</p>',
  '<p><br></p><blockquote>Quoted</blockquote><blockquote><p>First</p><p>Second</p></blockquote><hr>',
  '<ol start="3"><li>Outer<ul><li>Inner</li></ul></li><li style="text-align: right">Last</li></ol>',
  '<ul><li style="display: block"><ul><li>Orphan</li></ul></li></ul><pre><code>mix\n  stir</code></pre>',
  '<table><thead><tr><th colspan="2">Head</th></tr></thead><tbody><tr><td style="background-color: #d3f2dc">Shaded</td><td><p style="text-align: right">42</p></td></tr></tbody></table>',
  '<h3>End</h3>',
].join('')

function storedPost(roost: Roost) {
  const [post] = roost.sql('select id, slug, content from posts order by id desc')
  return post as { id: number; slug: string; content: string }
}

async function save(page: Page) {
  await page.getByRole('button', { name: 'Save Post' }).click()
  await expect(page.getByRole('table', { name: 'Blog posts' })).toBeVisible()
}

async function saveNewPost(page: Page) {
  const fields = { title: 'Litter', excerpt: 'Keep it dry.', imageUrl: '/images/share.png', author: 'Staff' }
  for (const [name, value] of Object.entries(fields)) await page.locator(`[name=${name}]`).fill(value)
  await page.locator('[name=category]').selectOption({ index: 1 })
  await save(page)
}

async function reopen(page: Page, id: number) {
  await open(page, `/admin/blog-posts?edit=${id}`)
  const editor = new EditorPage(page)
  await editor.text.waitFor()
  return editor
}

/** How each piece of text is drawn. */
function looks(article: Locator) {
  return article.evaluate((root) => {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT)
    const pieces: Record<string, string> = {}
    while (walker.nextNode()) {
      const style = getComputedStyle(walker.currentNode.parentElement as Element)
      const { color, fontSize, fontStyle, fontWeight, textAlign, listStyleType } = style
      for (const word of walker.currentNode.textContent?.match(/[a-z]{2,}/gi) ?? [])
        pieces[word] = [color, fontSize, fontStyle, fontWeight, textAlign, listStyleType].join()
    }
    return pieces
  })
}

test.describe(() => {
  test.use({ emptyCache: true })

  test('every kind of formatting survives saving and editing, and looks the same in public', async ({
    page,
    roost,
  }) => {
    await (await EditorPage.onNewPost(page)).paste(EVERYTHING)
    await saveNewPost(page)
    const first = storedPost(roost)
    expect(compact(first.content)).toBe(EVERYTHING)

    const editor = await reopen(page, first.id)
    const inEditor = await looks(editor.text)
    await editor.clickOn('End')
    await editor.type('.')
    await save(page)
    expect(storedPost(roost).content).toBe(first.content.replace('End', 'End.'))

    const scripts: string[] = []
    page.on('request', (request) => scripts.push(request.url()))
    await open(page, `/blog/post/${first.slug}`)
    expect(await looks(page.locator('.rich-text'))).toEqual(inEditor)
    expect(scripts.filter((url) => EDITOR_SCRIPT.test(url))).toEqual([])
    await expectAccessible(page)
    await page.evaluate(() => document.documentElement.classList.add('dark'))
    await expectAccessible(page)
  })
})

test('only a real change reaches the form', async ({ page, roost }) => {
  const { id } = storedPost(roost)
  const stored = '<p><b>Spelt</b>   in <span style="color: red">another</span> way</p>'
  roost.sql('update posts set content = ? where id = ?', stored, id)
  const editor = await reopen(page, id)
  const questions: string[] = []
  page.on('dialog', (dialog) => void (questions.push(dialog.message()), dialog.dismiss()))

  await editor.clickOn('way')
  await editor.use('Bold', 'Align left', 'Text colour', 'Red', 'Link')
  await page.getByLabel('Address', { exact: true }).fill('example.com')
  await page.keyboard.press('Escape')
  await expect(editor.source).toHaveValue(stored)
  await page.getByRole('link', { name: 'Cancel' }).last().click()
  await expect(editor.text).toBeHidden()

  await reopen(page, id)
  await editor.clickOn('way')
  await editor.use('Align centre')
  await page.getByRole('link', { name: 'Cancel' }).last().click()
  await expect.poll(() => questions).toEqual(['You have unsaved changes. Leave without saving?'])
  await editor.use('Undo')
  await save(page)
  expect(storedPost(roost).content).toBe(stored)
})

test('a refused save keeps the text', async ({ page, roost }) => {
  const editor = await EditorPage.onNewPost(page)
  await editor.type('One')
  await page.getByRole('button', { name: 'Save Post' }).click()
  await expect(page.locator('.field-error').first()).toBeVisible()
  await editor.clickOn('One')
  await editor.type('\nTwo')
  await saveNewPost(page)
  expect(storedPost(roost).content).toBe('<p>One</p>\n<p>Two</p>')
})

test('text typed before the editor arrives is kept, with the focus', async ({ page }) => {
  let arrive = () => {}
  const arrival = new Promise<void>((resolve) => (arrive = resolve))
  await page.route(EDITOR_SCRIPT, (route) => arrival.then(() => route.continue()))
  await open(page, NEW_POST)
  await page.getByLabel('Content').fill('Ask <a@example.com>\nnow\n\nLater')
  arrive()
  const editor = new EditorPage(page)
  await expect(editor.text).toBeFocused()
  await editor.type(' on')
  await editor.expectHtml('<p>Ask &lt;a@example.com&gt;<br>now</p><p>Later on</p>')
})

test('the label focuses the editor, which follows a reset of its form', async ({ page, roost }) => {
  const { id } = storedPost(roost)
  roost.sql('update posts set content = ? where id = ?', '<p>Stored</p>', id)
  const editor = await reopen(page, id)
  await page.locator('label', { hasText: /^Content/ }).click()
  await editor.type(' twice')
  await editor.expectHtml('<p>Stored twice</p>')
  await editor.source.evaluate(({ form }: HTMLTextAreaElement) => form?.reset())
  await expect(editor.text).toHaveText('Stored')
  await expect(editor.tool('Undo')).toBeDisabled()
  await editor.clickOn('Stored')
  await editor.type(' once')
  await editor.expectHtml('<p>Stored once</p>')
})

test('two editors on a page keep to their own texts', async ({ page }) => {
  await open(page, '/admin/company-profile?tab=legal')
  const privacy = new EditorPage(page, 'Privacy Policy')
  const terms = new EditorPage(page, 'Terms of Service')
  const untouched = await privacy.source.inputValue()
  await privacy.text.click()
  await terms.text.click()
  await terms.press('ControlOrMeta+a')
  await terms.type('Be fair')
  await terms.use('Bullet list')
  await terms.expectHtml('<ul><li>Be fair</li></ul>')
  await expect(privacy.source).toHaveValue(untouched)
  await expectAccessible(page)
})

test('an image from the library needs a description, and is served in several widths', async ({
  page,
  roost,
}) => {
  const editor = await EditorPage.onNewPost(page)
  const dialog = page.getByRole('dialog')
  const buffer = await sharp({ create: { width: 900, height: 300, channels: 3, background: 'tan' } })
    .png()
    .toBuffer()
  await editor.type('Before\n')
  await editor.use('Image')
  await dialog.locator('[type=file]').setInputFiles({ name: 'shed.png', mimeType: 'image/png', buffer })
  await dialog.getByRole('button', { name: 'Insert Image' }).click()
  await expect(dialog).toContainText('Say in a few words')
  await dialog.getByLabel('alt text').fill('A shed')
  await page.keyboard.press('Enter')
  await editor.text.getByAltText('A shed').click()
  await editor.use('Align centre', 'Image')
  await dialog.getByLabel('alt text').fill('The "new" shed')
  await dialog.getByRole('button', { name: 'Update Image' }).click()
  await saveNewPost(page)

  const { id, slug, content } = storedPost(roost)
  expect(content).toMatch(/^<p>Before<\/p>\n<p style="text-align: center"><img [^>]+><\/p>$/)
  await reopen(page, id)
  await editor.clickOn('Before')
  await editor.type('!')
  await save(page)
  expect(storedPost(roost).content).toBe(content.replace('Before', 'Before!'))

  await open(page, `/blog/post/${slug}`)
  const image = page.getByAltText('The "new" shed')
  await image.scrollIntoViewIfNeeded()
  await expect(image).toHaveAttribute('srcset', /320w.*900w/)
  await expect
    .poll(() => image.evaluate((element: HTMLImageElement) => element.naturalWidth))
    .toBeGreaterThan(0)
})

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false })

  test('the editor is a text area whose text becomes safe paragraphs', async ({ page, roost }) => {
    await open(page, NEW_POST)
    await page.getByLabel('Content').fill('Keep it <b>dry</b>\n\nUnder <5 days<script>alert(1)</script>')
    await saveNewPost(page)
    await open(page, `/blog/post/${storedPost(roost).slug}`)
    expect(await page.locator('.rich-text').innerHTML()).toBe(
      '<p>Keep it <b>dry</b></p><p>Under &lt;5 days</p>',
    )
  })
})
