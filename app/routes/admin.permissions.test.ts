import type { APIRequestContext } from 'playwright-core'
import { routes } from 'virtual:remix/server-build'
import { expect } from 'vitest'
import { OWNERS_ONLY } from '~/features/auth/staff'
import { SCREENS } from '~/features/back-office/screens'
import { permissionFor } from '~/http/permissions.server'
import { declaredRoutes } from '~/http/route-table.server'
import { isAdminPath } from '~/server/admin-guard'
import { sendEnquiry } from '../../scripts/testing/calls'
import { storeChat } from '../../scripts/testing/insert-content'
import { test } from '../../scripts/testing/route-test'
import { sheet, upload } from '../../scripts/testing/uploads'

/** This is all that sales may do. It is written out, so that opening a route to them takes two edits. */
const FOR_SALES = [
  'GET /admin/*',
  'POST /admin/*',
  'GET /admin/account-settings',
  'POST /admin/account-settings',
  'GET /admin/chat-history',
  'GET /admin/contact-submissions',
  'POST /admin/contact-submissions',
  'GET /admin/contact-submissions/new',
  'POST /admin/contact-submissions/new',
  'GET /admin/dashboard',
  'GET /admin/phone-alerts',
  'POST /admin/phone-alerts',
  'GET /admin/preview/product/:id',
  'GET /admin/product-categories',
  'GET /admin/products',
  'GET /api/admin/chat-history/:id',
  'GET /api/admin/chat-users',
  'GET /api/admin/contact-submissions',
  'POST /api/admin/contact-submissions',
  'GET /api/admin/contact-submissions/:id',
  'PATCH /api/admin/contact-submissions/:id',
  'POST /api/admin/contact-submissions/:id/notes',
  'PATCH /api/admin/contact-submissions/:id/resolve',
  'GET /api/admin/device',
  'PUT /api/admin/device',
  'PATCH /api/admin/device',
  'DELETE /api/admin/device',
  'GET /api/admin/product-categories',
  'GET /api/admin/product-categories/:id',
  'GET /api/admin/products',
  'GET /api/admin/products/:id',
]

const adminRoutes = declaredRoutes(routes).filter(({ path }) => isAdminPath(path))
const calls = adminRoutes
  .filter(({ permission, path }) => permission !== 'anyone' && path !== '/admin/logout')
  .flatMap(({ id, path, endpoints }) =>
    (endpoints ? Object.keys(endpoints) : ['GET', 'POST']).map((method) => ({
      name: `${method} ${path}`,
      method,
      id,
      // Writes name a record that does not exist, so that the walk deletes nothing.
      address: path.replace(/:\w+|\*/g, method === 'GET' ? '1' : '999999'),
    })),
  )

function lineOf(id: string | undefined): string[] {
  return id ? [id, ...lineOf(routes[id]?.parentId)] : []
}

async function statusOf(client: APIRequestContext, method: string, address: string): Promise<number> {
  return (await client.fetch(address, { method, maxRedirects: 0 })).status()
}

test('every admin route declares who may use it', () => {
  const silent = adminRoutes.filter(({ permission, endpoints }) => !permission && !endpoints)
  expect(silent.map(({ id }) => id)).toEqual([])
})

test('a route that declares nothing is for owners', () => {
  const url = new URL('http://host/admin/new')
  const declared = [undefined, { id: 'new', path: url.pathname }, { id: 'new', path: '', endpoints: {} }]
  for (const route of declared)
    for (const method of ['GET', 'POST']) expect(permissionFor(route, method, url)).toBe('owner')
})

test('no screen is nested in another, whose loader would run under the permission of the inner one', () => {
  const parents = adminRoutes.flatMap(({ id, endpoints }) => (endpoints ? [] : routes[id]?.parentId))
  expect(new Set(parents)).toEqual(new Set(['root', 'routes/_panel', 'routes/_site']))
})

test('sales reach exactly their own routes, as documents, data requests and API calls', async ({ sales }) => {
  const reached = new Set<string>()
  for (const { name, method, id, address } of calls) {
    if ((await statusOf(sales, method, address)) !== 403) reached.add(name)
    else
      for (const named of lineOf(id))
        expect(await statusOf(sales, method, `${address}?_data=${named}`), `${name} as ${named}`).toBe(403)
  }
  expect([...reached].sort()).toEqual(FOR_SALES.toSorted())
})

test('an owner is refused nowhere', async ({ admin }) => {
  // Backups and the enquiries' export start the built command, which these tests lack.
  const startsProcess = /^POST .*backups$|contact-submissions\/export/
  for (const { name, method, id, address } of calls.filter(({ name }) => !startsProcess.test(name))) {
    const hasAction = method === 'GET' || routes[id]?.module.action
    if (hasAction) expect([401, 403, 500], name).not.toContain(await statusOf(admin, method, address))
  }
})

test('no spelling of an address, and no borrowed route id, gets sales past a refusal', async ({ sales }) => {
  const spellings = (path: string) => [
    path.toUpperCase(),
    `${path}/`,
    path.replace(/(?<=admin\/)\w/, (letter) => `%${letter.charCodeAt(0).toString(16)}`),
    path.replace('admin/', 'admin//'),
    path.replace('admin/', 'admin%2F'),
    '/admin/dashboard',
    '/admin/no-such-screen',
    '/api/admin/products',
  ]
  const closed = calls.filter(({ name, method }) => method === 'GET' && !FOR_SALES.includes(name))
  for (const { address, id } of closed) {
    for (const spelt of spellings(address))
      expect([403, 404], `${spelt} as ${id}`).toContain(await statusOf(sales, 'GET', `${spelt}?_data=${id}`))
    expect(await statusOf(sales, 'HEAD', address), address).toBe(403)
  }
})

test('sales cannot open the forms of the screens that they read', async ({ sales }) => {
  for (const screen of ['products', 'product-categories'])
    for (const query of ['action=new', 'edit=1', 'delete=1', '%65dit=1', 'edit=&edit=1'])
      expect(await statusOf(sales, 'GET', `/admin/${screen}?${query}`), `${screen}?${query}`).toBe(403)
})

test('a refusal is a plain page in a browser, and JSON from the API', async ({ sales }) => {
  const headers = { Accept: 'text/html' }
  expect(await (await sales.get('/admin/backups', { headers })).text()).toMatch(
    /For owners only[^]*Back to the Dashboard/,
  )
  expect(await (await sales.get('/api/admin/backups')).json()).toEqual({ message: OWNERS_ONLY, errors: {} })
})

test('the menu offers sales the screens that they may open, and no others', async ({ sales }) => {
  for (const { path, isForSales } of SCREENS)
    expect(await statusOf(sales, 'GET', path), path).toBe(isForSales ? 200 : 403)
})

test('no link or form that sales are shown leads to a refusal', async ({ sales, request, roost }) => {
  await sendEnquiry(request)
  storeChat(roost, 'Sample Farmer', '9000000001', 'Warangal', ['Hello', 'How can I help?'])
  const screens = SCREENS.flatMap(({ path, isForSales }) => (isForSales ? path : []))
  const links = new Set<string>()
  for (const path of [...screens, '/admin/contact-submissions?view=1', '/admin/chat-history?view=1']) {
    const page = (await (await sales.get(path)).text()).replaceAll('&amp;', '&')
    for (const [, href = ''] of page.matchAll(/<a [^>]*href="((?:\/api)?\/admin[^"]*)"/g)) links.add(href)
    for (const [form] of page.matchAll(/<form [^>]*method="post"[^>]*>/g)) {
      const target = /action="([^"?]*)/.exec(form)?.[1]
      expect([...FOR_SALES, 'POST /admin/logout'], path).toContain(`POST ${target}`)
    }
  }
  expect([...links]).toEqual(
    expect.arrayContaining([...screens, expect.stringContaining('/admin/preview/product/')]),
  )
  for (const link of links) expect(await statusOf(sales, 'GET', link), link).toBe(200)
})

test("the layout's data tells sales nothing of the media library", async ({ sales, admin }) => {
  await upload(admin, sheet)
  const layout = '/admin/dashboard?_data=routes/_panel'
  expect(await (await admin.get(layout)).text()).toContain('sheet')
  expect(await (await sales.get(layout)).text()).not.toContain('sheet')
})
