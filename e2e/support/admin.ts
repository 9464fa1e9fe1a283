import type { APIRequestContext } from '@playwright/test'
import { ADMIN_PASSWORD } from './roost'
import { test as base, expect } from './test'

export async function signIn(request: APIRequestContext, password = ADMIN_PASSWORD) {
  const response = await request.post('/admin?quiet=1', {
    form: { username: 'admin', password },
    maxRedirects: 0,
  })
  expect(response.status(), 'sign-in').toBe(303)
}

/** Each test has a server of its own. `page` and `admin` are signed in; `request` is a visitor. */
export const test = base.extend<{ admin: APIRequestContext }>({
  settings: {},

  async page({ page }, use) {
    await signIn(page.request)
    await use(page)
  },

  async admin({ playwright, baseURL, extraHTTPHeaders }, use) {
    const admin = await playwright.request.newContext({ baseURL, extraHTTPHeaders })
    await signIn(admin)
    await use(admin)
    await admin.dispose()
  },
})
