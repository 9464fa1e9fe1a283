import type { Page } from '@playwright/test'
import { expect, open } from '../support/test'

export const NEW_POST = '/admin/blog-posts?action=new'

/** The editor of the blog post form, as a writer uses it. */
export class EditorPage {
  readonly frame
  readonly text
  readonly source

  constructor(
    readonly page: Page,
    label = 'Content',
  ) {
    this.text = page.getByRole('textbox', { name: label, exact: true }).and(page.locator('[contenteditable]'))
    const field = page.locator('.field').filter({ has: this.text })
    this.frame = field.locator('.editor')
    this.source = field.locator('textarea')
  }

  static async onNewPost(page: Page) {
    await open(page, NEW_POST)
    const editor = new EditorPage(page)
    await editor.text.click()
    return editor
  }

  tool(name: string) {
    return this.frame.getByRole('button', { name, exact: true })
  }

  async use(...names: string[]) {
    for (const name of names) await this.tool(name).click()
  }

  /** A line end is the Enter key. */
  async type(text: string) {
    await this.page.keyboard.type(text)
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key)
    await this.noticeSelection()
  }

  async clickOn(text: string) {
    await this.text.getByText(text).click()
    await this.press('End')
  }

  /** The browser reports a moved caret a moment later, which no person is quick enough to see. */
  private noticeSelection() {
    return this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))))
  }

  async paste(html: string) {
    await this.text.evaluate((element, html) => {
      const clipboardData = new DataTransfer()
      clipboardData.setData('text/html', html)
      element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }))
    }, html)
  }

  /** What the form would send, without the line ends between tags. */
  async expectHtml(html: string) {
    await expect.poll(async () => compact(await this.source.inputValue())).toBe(html)
  }
}

export function compact(html: string) {
  return html.replace(/>\n(?=<)/g, '>')
}
