import { test } from '../support/admin'
import { expect, expectAccessible, PHONE } from '../support/test'
import { EditorPage } from './editor-page'

const TOGGLES = {
  Bold: '<p><strong>Feed</strong></p>',
  Italic: '<p><em>Feed</em></p>',
  Underline: '<p><u>Feed</u></p>',
  Strikethrough: '<p><s>Feed</s></p>',
  Blockquote: '<blockquote>Feed</blockquote>',
  'Code block': '<pre><code>Feed</code></pre>',
  'Numbered list': '<ol><li>Feed</li></ol>',
  'Bullet list': '<ul><li>Feed</li></ul>',
}

test('each switch formats the selection, shows as pressed, and switches off again', async ({ page }) => {
  const editor = await EditorPage.onNewPost(page)
  await editor.type('Feed')
  for (const [tool, html] of Object.entries(TOGGLES)) {
    await editor.press('ControlOrMeta+a')
    await editor.use(tool)
    await editor.expectHtml(html)
    await expect(editor.tool(tool)).toHaveAttribute('aria-pressed', 'true')
    await editor.use(tool)
    await editor.expectHtml('<p>Feed</p>')
    await expect(editor.tool(tool)).toHaveAttribute('aria-pressed', 'false')
  }
})

test('headings, alignment and indents apply to the line', async ({ page }) => {
  const editor = await EditorPage.onNewPost(page)
  await editor.type('Feed')
  for (const level of [1, 2, 3, 4, 5, 6]) {
    await page.getByLabel('Text style').first().selectOption(`Heading ${level}`)
    await editor.expectHtml(`<h${level}>Feed</h${level}>`)
  }
  await page.getByLabel('Text style').first().selectOption('Normal')
  for (const [tool, side] of Object.entries({
    'Align centre': 'center',
    'Align right': 'right',
    Justify: 'justify',
  })) {
    await editor.use(tool)
    await editor.expectHtml(`<p style="text-align: ${side}">Feed</p>`)
    await expect(editor.tool(tool)).toHaveAttribute('aria-pressed', 'true')
  }
  await editor.use('Align left', ...Array(6).fill('Indent'), 'Outdent')
  await editor.expectHtml('<p style="padding-inline-start: 120px">Feed</p>')
})

test('colours come from the palette or the picker, and go again', async ({ page }) => {
  const editor = await EditorPage.onNewPost(page)
  await editor.type('Keep dry')
  await editor.press('Shift+ArrowLeft', 'Shift+ArrowLeft', 'Shift+ArrowLeft')
  await editor.use('Text colour', 'Red', 'Background colour', 'Yellow')
  await editor.expectHtml('<p>Keep <span style="background-color: #fff3a3; color: #c62828">dry</span></p>')
  await editor.use('Background colour', 'Default', 'Text colour')
  await expect(editor.tool('Red')).toHaveAttribute('aria-pressed', 'true')
  await editor.frame.getByLabel('Other').fill('#123456')
  await editor.expectHtml('<p>Keep <span style="color: #123456">dry</span></p>')
  await editor.press('End')
  await editor.use('Text colour', 'Default', 'Bold')
  await editor.type('!')
  await editor.expectHtml('<p>Keep <span style="color: #123456">dry</span><strong>!</strong></p>')
})

test('indenting a list item nests it', async ({ page }) => {
  const editor = await EditorPage.onNewPost(page)
  await editor.use('Numbered list')
  await editor.type('Week 1\nDay 5')
  await editor.use('Indent')
  await editor.type('\nWeek 2')
  await editor.use('Outdent')
  await editor.expectHtml('<ol><li>Week 1<ol><li>Day 5</li></ol></li><li>Week 2</li></ol>')
})

test('selected lines become one code block, whose text stays text', async ({ page }) => {
  const editor = await EditorPage.onNewPost(page)
  await editor.type('<b>\n  a & b')
  await editor.press('ControlOrMeta+a')
  await editor.use('Code block')
  await editor.expectHtml('<pre><code>&lt;b&gt;\n  a &amp; b</code></pre>')
})

test('a link is added, refused, changed and removed', async ({ page }) => {
  const editor = await EditorPage.onNewPost(page)
  const apply = async (address: string) => {
    await page.getByRole('dialog').getByLabel('Address').fill(address)
    await page.keyboard.press('Enter')
  }
  await editor.type('See feed')
  await editor.press(...Array(4).fill('Shift+ArrowLeft'))
  await editor.use('Link')
  await apply('javascript:alert(1)')
  await expect(page.getByRole('dialog')).toContainText('Enter an address such as')
  await expectAccessible(page)
  await apply('www.example.com')
  await editor.expectHtml('<p>See <a href="https://www.example.com">feed</a></p>')
  await editor.press('End', 'ArrowLeft')
  await editor.use('Link')
  await apply('/products')
  await editor.expectHtml('<p>See <a href="/products">feed</a></p>')
  await editor.use('Link')
  await page.getByRole('button', { name: 'Remove Link' }).click()
  await editor.expectHtml('<p>See feed</p>')
  await editor.press('End', 'Enter')
  await editor.use('Link')
  await apply('a@example.com')
  await expect(editor.text).toBeFocused()
  await editor.type(' today')
  await editor.expectHtml('<p>See feed</p><p><a href="mailto:a@example.com">a@example.com</a> today</p>')
})

test('a table gains and loses rows and columns', async ({ page }) => {
  const editor = await EditorPage.onNewPost(page)
  await editor.use('Table')
  await editor.type('Age')
  await editor.press('Tab')
  await editor.type('Feed')
  await editor.press('Tab')
  await editor.use('Remove column')
  await editor.text.locator('td').first().click()
  await editor.press('End')
  await editor.use('Remove row')
  const table = (head: string, body: string) =>
    `<table><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table>`
  await editor.expectHtml(table('<th>Age</th><th>Feed</th>', '<tr><td></td><td></td></tr>'))
  await editor.text.locator('td').first().click()
  await editor.type('1')
  await editor.use('Add row above', 'Add row below')
  await editor.clickOn('Age')
  await editor.use('Add column left')
  await editor.clickOn('Age')
  await editor.use('Add column right')
  const row = (text = '') => `<tr><td></td><td>${text}</td><td></td><td></td></tr>`
  await editor.expectHtml(table('<th></th><th>Age</th><th></th><th>Feed</th>', row() + row('1') + row()))
  await editor.use('Remove table')
  await editor.expectHtml('')
})

test('clearing takes formatting off a part or off whole lines, and can be undone', async ({ page }) => {
  const editor = await EditorPage.onNewPost(page)
  const list = '<ul><li><a href="/about">One</a><ul><li><u>Two</u></li></ul></li></ul>'
  await editor.paste(`${list}<h2 style="text-align:center"><i style="color:red">Dry</i></h2>`)
  await editor.press('Shift+ArrowLeft')
  await editor.use('Clear formatting')
  const partly = `${list}<h2 style="text-align: center"><span style="color: #ff0000"><em>Dr</em></span>y</h2>`
  await editor.expectHtml(partly)
  await editor.press('ControlOrMeta+a')
  await editor.use('Clear formatting')
  await editor.expectHtml('<p>One</p><p>Two</p><p>Dry</p>')
  await expect(editor.tool('Redo')).toBeDisabled()
  await editor.use('Undo')
  await editor.expectHtml(partly)
  await editor.use('Redo')
  await editor.expectHtml('<p>One</p><p>Two</p><p>Dry</p>')
})

test('the tools work from the keyboard alone', async ({ page }) => {
  const editor = await EditorPage.onNewPost(page)
  await editor.type('Feed')
  await editor.press('ControlOrMeta+a', 'Shift+Tab', 'ArrowRight')
  await expect(editor.tool('Bold')).toBeFocused()
  await editor.press('Enter')
  await expect(editor.text).toBeFocused()
  await editor.press('Shift+Tab', ...Array(4).fill('ArrowRight'), 'Enter', 'Tab', 'Enter')
  await editor.expectHtml('<p><span style="color: #c62828"><strong>Feed</strong></span></p>')
  await editor.press('Tab')
  await expect(editor.text).not.toBeFocused()
})

for (const theme of ['light', 'dark']) {
  test(`is accessible on a phone in the ${theme} theme`, async ({ page }) => {
    await page.setViewportSize(PHONE)
    const editor = await EditorPage.onNewPost(page)
    await page.evaluate((theme) => document.documentElement.classList.add(theme), theme)
    await editor.paste(
      '<p><span style="color:navy">Navy</span> <span style="background:yellow">marked</span></p><img src="file:///a.png"><ul><li>a<ul><li>b</li></ul></li></ul><table><tr><th>Age</th></tr><tr><td>Week</td></tr></table>',
    )
    await editor.clickOn('Week')
    await expectAccessible(page)
    await editor.use('Text colour')
    await expectAccessible(page)
  })
}
