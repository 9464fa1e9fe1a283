import AxeBuilder from '@axe-core/playwright'
import { test as base, expect, type Page } from '@playwright/test'
import { Roost } from './roost'

export { expect }
export const PHONE = { width: 360, height: 740 }

let addressCount = 0

type Fixtures = {
  /** Set with `test.use` to give each test a server of its own. `{}` is enough for a test that changes content. */
  settings: Record<string, string> | undefined
  roost: Roost
  /** What the browser logged. A test that expects an error takes it out, as it does from `roost.errorOutput`. */
  strayErrors: { browser: string[] }
}

export const test = base.extend<Fixtures, { sharedRoost: () => Promise<Roost> }>({
  sharedRoost: [
    // eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern.
    async ({}, use) => {
      let roost: Roost | undefined
      await use(async () => (roost ??= await new Roost().start()))
      await roost?.remove()
    },
    { scope: 'worker' },
  ],

  settings: [undefined, { option: true }],

  async roost({ settings, sharedRoost }, use) {
    const roost = await (settings ? new Roost(settings).start() : sharedRoost())
    await use(roost)
    const logged = roost.errorOutput
    roost.errorOutput = ''
    if (settings) await roost.remove()
    expect(logged, 'errors logged by the server').toBe('')
  },

  baseURL: ({ roost }, use) => use(roost.url),

  // eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern.
  extraHTTPHeaders: ({}, use) => use({ 'X-Forwarded-For': `2001:db8:${(++addressCount).toString(16)}::1` }),

  // eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern.
  strayErrors: ({}, use) => use({ browser: [] }),

  async page({ page, strayErrors }, use) {
    page.on('pageerror', (error) => strayErrors.browser.push(error.message))
    page.on('console', (message) => {
      // A 400 or a 404 is often the answer under test.
      const isStatus = message.text().startsWith('Failed to load resource')
      if (message.type() === 'error' && !isStatus) strayErrors.browser.push(message.text())
    })
    await use(page)
    expect(strayErrors.browser, 'errors logged by the browser').toEqual([])
  },
})

/** Opens a page and, where scripts run, waits until they have taken it over. */
export async function open(page: Page, path: string) {
  const response = await page.goto(path)
  await page.locator('html:not(.js), html[data-hydrated]').waitFor({ state: 'attached' })
  return response
}

export function toast(page: Page) {
  return page.locator('.toast')
}

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze()
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`)).toEqual([])
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
    'sideways scroll',
  ).toBeLessThanOrEqual(0)
}
