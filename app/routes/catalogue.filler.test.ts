import type { APIRequestContext } from 'playwright-core'
import { expect } from 'vitest'
import { ask, create, read } from '../../scripts/testing/calls'
import { readHtml } from '../../scripts/testing/documents'
import { test } from '../../scripts/testing/route-test'

const GRIT = {
  name: 'Grit',
  code: 'G1',
  category: 'Minerals',
  composition: 'Oyster shell',
  packaging: '50 kg bag',
  make: 'India',
}
const MOVED = {
  shortDescription: 'Others product by Roost',
  description: 'Detailed information about Shellex',
}
const FILLER = /product by|Detailed information|Quality product|approved/

async function put(admin: APIRequestContext, path: string, data: object) {
  const response = await admin.put(`/api/admin/${path}`, { data })
  expect(response.status(), await response.text()).toBe(200)
  return response.json()
}

async function importCsv(admin: APIRequestContext, csv: string) {
  const file = { name: 'products.csv', mimeType: 'text/csv', buffer: Buffer.from(csv) }
  return (await admin.post('/api/admin/products/import', { multipart: { file } })).json()
}

test('filler follows a rename and a move, whether or not the old text is sent back', async ({ admin }) => {
  for (const isSentBack of [false, true]) {
    const { id, shortDescription, description } = await create(admin, 'products', { ...GRIT, code: '' })
    const old = isSentBack ? { shortDescription, description } : {}
    expect(await put(admin, `products/${id}`, { ...old, name: 'Shellex', category: 'Others' })).toMatchObject(
      MOVED,
    )
  }
})

test('filler follows an import, and the same file then changes nothing', async ({ admin }) => {
  const { id } = await create(admin, 'products', GRIT)
  const csv =
    'Code,Name,Category,Short description,Description\nG1,Shellex,Others,Minerals product by Roost,Detailed information about Grit'
  expect(await importCsv(admin, csv)).toMatchObject({ updated: 1 })
  expect(await read(admin, `/api/products/${id}`)).toMatchObject(MOVED)
  expect(await importCsv(admin, csv)).toMatchObject({ updated: 0, unchanged: 1 })
})

test('filler follows a renamed category, and is still known after the company is renamed', async ({
  admin,
}) => {
  await put(admin, 'company', { shortName: 'Perch' })
  const { id } = await create(admin, 'products', GRIT)
  await put(admin, 'company', { shortName: 'Coop' })
  expect(await (await admin.get('/product/grit')).text()).not.toMatch(FILLER)
  for (const name of ['Salts', 'Feed Salts']) await put(admin, 'product-categories/2', { name })
  expect(await read(admin, `/api/products/${id}`)).toMatchObject({
    shortDescription: 'Feed Salts product by Coop',
    features: ['Quality product', 'Coop approved'],
  })
})

test("staff's own words stay, even when they read like filler", async ({ admin }) => {
  for (const shortDescription of ['Best-selling product by Roost', 'Minerals product by Deccan']) {
    const own = {
      shortDescription,
      description: 'Detailed information about dosing is on the bag',
      features: ['FSSAI approved'],
    }
    const { id } = await create(admin, 'products', { ...GRIT, ...own, code: '' })
    expect(await put(admin, `products/${id}`, { name: 'Shellex', category: 'Others' })).toMatchObject(own)
    const { textContent } = (await readHtml(admin, `/product/${id}`)).querySelector('main') as Element
    for (const text of Object.values(own).flat()) expect(textContent).toContain(text)
  }
})

test('visitors get facts in place of filler, even filler that is out of date', async ({
  admin,
  request,
  roost,
}) => {
  const { id, shortDescription, description } = await create(admin, 'products', GRIT)
  await put(admin, `products/${id}`, { name: 'Shellex', category: 'Others' })
  // Earlier versions left the filler as it was first written.
  roost.sql(
    'update products set short_description = ?, description = ? where id = ?',
    shortDescription,
    description,
    id,
  )

  const facts = 'Shellex is in our Others range. Composition: Oyster shell. Pack: 50 kg bag. Make: India.'
  const page = await readHtml(request, '/product/shellex')
  expect(page.documentElement.outerHTML).not.toMatch(FILLER)
  expect(page.querySelector('main')?.textContent.split(facts)).toHaveLength(2)
  for (const tag of ['name="description"', 'property="og:description"'])
    expect(page.querySelector(`meta[${tag}]`)?.getAttribute('content')).toBe(facts)
  const structured = [...page.querySelectorAll('[type="application/ld+json"]')].map(
    (data) => data.textContent,
  )
  expect(structured.join()).toContain(`"description":"${facts}"`)
  const { answer } = await ask(request, 'do you have shellex')
  expect(answer).toContain('Shellex is in our Others range.\nComposition: Oyster shell')
  expect(answer).not.toMatch(FILLER)
  expect(await read(request, '/api/products?search=about+grit')).not.toContainEqual(
    expect.objectContaining({ id }),
  )

  expect(await read(request, '/api/products?search=shellex')).toMatchObject([
    { shortDescription, description },
  ])
  expect(await put(admin, `products/${id}`, { badge: 'New' })).toMatchObject(MOVED)
})
