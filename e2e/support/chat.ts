import type { APIRequestContext, Page } from '@playwright/test'
import { test as base, expect } from './test'

export const FARM = { name: 'Sample Farm', mobileNumber: '90000 00000', location: 'Warangal' }
export const APOLOGY = 'Sorry, I encountered an error. Please try again later.'
export const PRICE_QUESTION = 'What is the price of Albendazole Oral Suspension 2.5%?'
export const ODD_QUESTION = 'Is there parking for lorries?'

/** Each test starts with no chats or enquiries. `otherBrowser` gives one more cookie jar at the same address. */
export const test = base.extend<{ otherBrowser: () => Promise<APIRequestContext> }>({
  async roost({ roost }, use) {
    for (const table of ['chat_users', 'enquiries']) roost.sql(`delete from ${table}`)
    await use(roost)
  },

  async otherBrowser({ playwright, baseURL, extraHTTPHeaders }, use) {
    const made: APIRequestContext[] = []
    await use(async () => {
      made.push(await playwright.request.newContext({ baseURL, extraHTTPHeaders }))
      return made.at(-1)
    })
    await Promise.all(made.map((each) => each.dispose()))
  },
})

export async function register(browser: APIRequestContext, details = {}) {
  const response = await browser.post('/api/chat/register-user', { data: { ...FARM, ...details } })
  expect(response.status(), 'registration').toBe(201)
  return (await response.json()).id as number
}

export async function ask(browser: APIRequestContext, query: string, chatHistory?: object[]) {
  const response = await browser.post('/api/assistant/chat', { data: { query, chatHistory } })
  expect(response.status(), query).toBe(200)
  return response.json()
}

export function panelOf(page: Page) {
  return page.getByRole('dialog', { name: 'Roost Assistant' })
}

export async function openChat(page: Page) {
  await page.getByRole('button', { name: 'Open chat' }).click()
  await expect(panelOf(page)).toBeVisible()
  return panelOf(page)
}

export async function say(page: Page, text: string) {
  await page.getByPlaceholder('Type your message').fill(text)
  await page.keyboard.press('Enter')
}

export async function fillDetails(page: Page, { name, mobileNumber, location } = FARM) {
  await page.getByLabel('Name', { exact: true }).last().fill(name)
  await page.getByLabel('Mobile Number').fill(mobileNumber)
  await page.getByLabel('Location', { exact: true }).fill(location)
}
