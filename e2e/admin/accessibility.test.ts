import AxeBuilder from '@axe-core/playwright'
import type { Page } from '@playwright/test'
import { test } from '../support/admin'
import { linkTargets } from '../support/screens'
import { expireSessions, field, press, sendEnquiry, storeChat } from '../support/staff'
import { expect, open, PHONE } from '../support/test'

const LONG_WORD = 'Sulphadimethoxinetrimethoprim'.repeat(2)
const INNER_VIEWS = [
  ...['products?edit=1', 'product-categories?edit=1', 'blog-posts?edit=1', 'blog-categories?edit=1'],
  ...['testimonials?edit=1', 'products?delete=1', 'products?search=zzz', 'no-such-screen'],
  ...['contact-submissions?view=1', 'chat-history?view=1', 'preview/product/1', 'preview/post/1'],
  ...['seo-settings?tab=pages', 'seo-settings?tab=social'],
  ...['home', 'about', 'faq', 'legal'].map((tab) => `company-profile?tab=${tab}`),
]

/** The dark theme changes colours alone, so only those are checked again. */
async function check(page: Page, state = new URL(page.url()).pathname + new URL(page.url()).search) {
  for (const isDark of [false, true]) {
    await page.evaluate(async (dark) => {
      document.querySelector<HTMLElement>('.toast button')?.click()
      document.documentElement.classList.toggle('dark', dark)
      document.getAnimations().forEach((animation) => animation.cancel())
    }, isDark)
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] })
    const { violations } = await (
      isDark ? axe.withRules(['color-contrast', 'link-in-text-block']) : axe
    ).analyze()
    const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`)
    expect.soft(found, `${state}, ${isDark ? 'dark' : 'light'}`).toEqual([])
  }
  await expectToFit(page, state)
}

async function expectToFit(page: Page, state: string) {
  const excess = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)
  expect.soft(excess, `sideways scroll on ${state}`).toBeLessThanOrEqual(0)
}

test.beforeEach(async ({ page, request, roost }) => {
  await sendEnquiry(request, { name: LONG_WORD, email: `${LONG_WORD}@example.com` })
  storeChat(roost, LONG_WORD, '9000000001', 'Warangal', [LONG_WORD, 'We stock Albendazole.'])
  const data = { name: LONG_WORD, make: LONG_WORD, composition: 'Colistin', isPublished: false }
  await page.request.put('/api/admin/products/1', { data })
  await page.request.delete('/api/admin/products/2')
  // Rows are alike, and axe takes its time over each.
  roost.sql('delete from products where id > 6')
})

async function sidebarScreens(page: Page) {
  await page.setViewportSize({ width: 1280, height: 800 })
  await open(page, '/admin/dashboard')
  const paths = await linkTargets(page.getByRole('navigation', { name: 'Admin' }))
  expect(paths.length).toBeGreaterThan(10)
  return paths.map(String)
}

for (const viewport of [PHONE, { width: 1280, height: 800 }]) {
  test(`every screen and state passes axe in both themes at ${viewport.width} px`, async ({
    page,
    roost,
  }) => {
    test.slow()
    const paths = [...(await sidebarScreens(page)), ...INNER_VIEWS.map((view) => `/admin/${view}`)]
    await page.setViewportSize(viewport)
    for (const path of paths) {
      await open(page, path)
      await check(page)
    }

    await open(page, '/admin/testimonials?action=new')
    if (viewport === PHONE) {
      await page.getByLabel('Menu').click()
      await check(page, 'the open menu')
      await page.keyboard.press('Escape')
    }
    await press(page, 'Save Testimonial')
    await expect(field(page, 'Name')).toBeFocused()
    await check(page, 'a refused form')
    expireSessions(roost)
    await press(page, 'Save Testimonial')
    await expect(page.getByRole('dialog')).toBeVisible()
    await check(page, 'signing in again')

    page.on('dialog', (dialog) => void dialog.accept())
    await open(page, '/admin')
    await check(page)
  })
}

test('beside the sidebar of a tablet, tables fit without breaking ordinary words', async ({ page }) => {
  const paths = await sidebarScreens(page)
  await page.setViewportSize({ width: 768, height: 1024 })
  for (const path of paths) {
    await open(page, path)
    await expectToFit(page, path)
    const broken = await page.evaluate(() => {
      const words: string[] = []
      for (const table of document.querySelectorAll('table')) {
        const texts = document.createTreeWalker(table, NodeFilter.SHOW_TEXT)
        while (texts.nextNode()) {
          if (texts.currentNode.parentElement?.closest('.visually-hidden')) continue
          for (const { 0: word, index } of texts.currentNode.textContent?.matchAll(
            /(?<!\S)\w{2,12}(?!\S)/g,
          ) ?? []) {
            const range = new Range()
            range.setStart(texts.currentNode, index)
            range.setEnd(texts.currentNode, index + word.length)
            if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) words.push(word)
          }
        }
      }
      return words
    })
    expect.soft(broken, path).toEqual([])
  }
})
