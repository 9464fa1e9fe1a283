// What staff do on every screen, and the records that tests start from.
import type { APIRequestContext, Page } from '@playwright/test'
import type { Roost } from './roost'
import { link } from './screens'
import { expect, toast } from './test'

export const POST = {
  title: 'Wet Litter',
  excerpt: 'Why litter cakes.',
  imageUrl: '/images/placeholder-article.svg',
  author: 'Technical Team',
  category: 'Housing',
}
export const BLOG_CATEGORY = { name: 'Housing', description: 'Sheds and litter.' }
export const TESTIMONIAL = { name: 'Sample Farm', position: 'Layer farm', content: 'Always on time.' }

/** Gives the new record. */
export async function create(admin: APIRequestContext, collection: string, data: object) {
  const response = await admin.post(`/api/admin/${collection}`, { data })
  expect(response.status(), await response.text()).toBe(201)
  return response.json()
}

export async function read(client: APIRequestContext, path: string) {
  const response = await client.get(path)
  expect(response.status(), path).toBe(200)
  return response.json()
}

export function field(page: Page, label: string) {
  return page.getByLabel(label, { exact: true }).filter({ visible: true })
}

export async function fill(page: Page, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) await field(page, label).fill(value)
}

export function press(page: Page, name: string) {
  return page.getByRole('button', { name, exact: true }).click()
}

function hasScripts(page: Page) {
  return page.locator('html.js').count()
}

/** A toast, which is then dismissed; without JavaScript, a notice. */
export async function expectMessage(page: Page, ...texts: string[]) {
  const isToast = await hasScripts(page)
  for (const text of texts) {
    await expect((isToast ? toast(page) : page).getByText(text, { exact: true }).first()).toBeVisible()
  }
  // It may have gone by itself meanwhile.
  if (isToast) await page.evaluate(() => document.querySelector<HTMLElement>('.toast button')?.click())
}

/** Does `act`, and answers the browser's own question. Gives its text. */
export async function answerPrompt(page: Page, answer: 'accept' | 'dismiss', act: () => Promise<unknown>) {
  const asked = page.waitForEvent('dialog').then(async (dialog) => {
    await dialog[answer]()
    return dialog.message()
  })
  await act()
  return asked
}

/** Follows a delete link and agrees: in the browser's dialog or, without JavaScript, on a page. */
export async function confirmDelete(page: Page, linkName: string, question: string) {
  const follow = () => link(page, linkName).click()
  if (await hasScripts(page)) return expect(await answerPrompt(page, 'accept', follow)).toBe(question)
  await follow()
  await expect(page.getByRole('heading', { name: question, exact: true })).toBeVisible()
  await press(page, 'Delete')
}

export async function search(page: Page, text: string) {
  await page.getByRole('searchbox').fill(text)
  await press(page, 'Search')
  await page.waitForURL((url) => url.searchParams.get('search') === text)
}

export async function expectEmptySearch(page: Page, title: string) {
  await search(page, 'no such thing')
  await expect(page.locator('.empty-state').locator('h2, p')).toHaveText([
    title,
    'Try a different search term.',
  ])
}

/** The text that a visitor, who is not signed in, reads at an address. */
export async function visit(visitor: APIRequestContext, path: string) {
  const response = await visitor.get(path)
  expect(response.status(), path).toBe(200)
  // Without the scripts, whose data would hold a text even if the page did not show it.
  return (await response.text()).replace(/<script.*?<\/script>|<!-- -->/gs, '')
}

export function expireSessions(roost: Roost) {
  roost.sql('update sessions set expires_at = ?', new Date(Date.now() - 1).toISOString())
}

export async function sendEnquiry(visitor: APIRequestContext, fields: object = {}) {
  const data = {
    name: 'Sample Farm',
    email: 'farm@example.com',
    phone: '90000 00000',
    subject: 'product_inquiry',
    message: 'Please send the price of a 25 kg drum, and the date of dispatch.',
    ...fields,
  }
  const response = await visitor.post('/api/contact', { data })
  expect(response.status(), await response.text()).toBe(201)
  return (await response.json()).id
}

/** Gives the user's id. Messages alternate, the visitor's first. */
export function storeChat(roost: Roost, name: string, number: string, location: string, messages: string[]) {
  const time = new Date(Date.now() - 3.5 * 3_600_000).toISOString()
  const [user] = roost.sql(
    `insert into chat_users (name, mobile_number, phone_key, location, first_visit_at, last_visit_at)
     values (?, ?, ?, ?, ?, ?) returning id`,
    ...[name, number, `+91${number}`, location, time, time],
  )
  messages.forEach((content, index) =>
    roost.sql(
      'insert into chat_messages (user_id, role, content, created_at) values (?, ?, ?, ?)',
      ...[user?.id, index % 2 ? 'assistant' : 'user', content, '2026-03-01T20:00:00.000Z'],
    ),
  )
  return user?.id
}
