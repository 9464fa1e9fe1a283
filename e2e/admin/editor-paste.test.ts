import { readFileSync } from 'node:fs'
import { signIn } from '../support/admin'
import { expect, test } from '../support/test'
import { EditorPage } from './editor-page'

// Nothing is saved here, so the tests can share a server.
test.beforeEach(({ page }) => signIn(page.request))

const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}.html`, import.meta.url), 'utf8')

const wordItem = (level: number, marker: string, text: string) =>
  `<p class=MsoListParagraph style='text-indent:-18.0pt;\nmso-list:l1 level${level} lfo2'><![if !supportLists]><span><span
   style='mso-list:Ignore'>${marker}<span>&nbsp; </span></span></span><![endif]>${text}<o:p></o:p></p>\n`

const PASTES: Record<string, [pasted: string, stored: string]> = {
  "Word's list": [
    fixture('word-list'),
    '<p><strong>Vaccination plan</strong></p><ul><li>Week 1<ul><li>Day 5</li></ul></li><li>Week 2</li></ul>',
  ],
  'text from Google Docs': [
    fixture('google-docs'),
    '<p style="text-align: center"><span style="color: #ff0000">Not for layers</span></p>' +
      '<p>Keep litter <strong>dry</strong></p>' +
      '<table><tbody><tr><td>Age</td><td>Feed</td></tr><tr><td>Week 1</td><td>Pre-starter</td></tr></tbody></table>',
  ],
  'a numbered Word list of three levels that goes on after a paragraph': [
    '<head><title>Plan</title><style>p.MsoListParagraph{margin-left:36pt}</style></head>' +
      wordItem(1, '1.', 'A') +
      wordItem(2, 'a)', 'B') +
      wordItem(3, '§', 'C') +
      wordItem(2, 'b)', 'D') +
      wordItem(1, '2.', 'E') +
      `<p class=MsoNormal>Note</p>${wordItem(1, '3.', 'F')}`,
    '<ol><li>A<ol><li>B<ul><li>C</li></ul></li><li>D</li></ol></li><li>E</li></ol><p>Note</p><ol start="3"><li>F</li></ol>',
  ],
  'a nested list from Google Docs': [
    '<b style="font-weight:normal"><ul><li aria-level="1"><p><span style="color:#000000;white-space:pre-wrap">A</span></p></li><ul><li aria-level="2"><p><span>B</span></p></li></ul></ul></b>',
    '<ul><li>A<ul><li>B</li></ul></li></ul>',
  ],
  "text in its source's own ink and paper": [
    '<p style="background:white"><span style="color:black;font-size:30px">a</span><span style="color:windowtext">b</span>' +
      '<span style="color:#202124;background-color:transparent">c</span><span style="color:#eee;background:#111">d</span></p>' +
      '<p><a href="https://example.com"><span style="color:#1155cc;text-decoration:underline">e</span></a></p>',
    '<p>abcd</p><p><a href="https://example.com">e</a></p>',
  ],
  'colours that were chosen': [
    '<p><span style="background:yellow">a</span><font color="green">b</font></p>' +
      '<table><tr><td style="background:#1f4e79;width:400px"><span style="color:white">c</span></td><td bgcolor="white">d</td></tr></table>',
    '<p><span style="background-color: #ffff00">a</span><span style="color: #008000">b</span></p>' +
      '<table><tbody><tr><td style="background-color: #1f4e79"><span style="color: #ffffff">c</span></td><td>d</td></tr></tbody></table>',
  ],
  'a page with scripts': ['<p><a href="javascript:alert(1)">a</a><script>alert(1)</script></p>', '<p>a</p>'],
}

for (const [name, [pasted, stored]] of Object.entries(PASTES)) {
  test(`pasting ${name}`, async ({ page }) => {
    const editor = await EditorPage.onNewPost(page)
    await editor.paste(pasted)
    await editor.expectHtml(stored)
  })
}

test('a pasted picture that cannot be stored is reported, and the text around it kept', async ({ page }) => {
  const editor = await EditorPage.onNewPost(page)
  const notice = editor.frame.getByRole('alert')
  for (const source of ['file:///C:/clip_image001.png', 'data:image/png;base64,AAAA']) {
    await editor.paste(`<p>a<img src="${source}"></p>`)
    await expect(notice).toContainText('Use the Image button')
    await editor.use('Dismiss')
    await expect(notice).toBeHidden()
    await editor.clickOn('a')
  }
  await editor.text.evaluate((element) => {
    const clipboardData = new DataTransfer()
    clipboardData.items.add(new File(['x'], 'screenshot.png', { type: 'image/png' }))
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }))
  })
  await expect(notice).toBeVisible()
  await editor.expectHtml('<p>aa</p>')
})
