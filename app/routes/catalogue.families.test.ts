import type { APIRequestContext } from 'playwright-core'
import { expect } from 'vitest'
import { ask, create, read, visit } from '../../scripts/testing/calls'
import { readHtml, readXml } from '../../scripts/testing/documents'
import { insertNumberedProducts, insertProduct } from '../../scripts/testing/insert-content'
import { test } from '../../scripts/testing/route-test'
import type { TestSite } from '../../scripts/testing/test-site'

const textsOf = (page: ParentNode, selector: string) =>
  [...page.querySelectorAll(selector)].map((element) => element.textContent.trim())

/** Adds one dewormer in three packs from each of two makes. */
function insertFamily(roost: TestSite): void {
  for (const make of ['Deccan', 'Konkan'])
    for (const [at, packaging] of ['25 kg drum', '500 g', '5 kg'].entries()) {
      const slug = `zeta-${make.toLowerCase()}-${packaging.split(' ')[0]}`
      const name = at === 1 ? 'ZETA MIX' : 'Zeta Mix'
      insertProduct(roost, slug, { name, make, packaging, code: `Z${make[0]}-${at}`, is_featured: 1 })
    }
}

/** Gives each row's link, packs and makes. */
async function rowsAt(request: APIRequestContext, path: string) {
  return [...(await readHtml(request, path)).querySelectorAll('.product-table tbody tr')].map((row) => [
    row.querySelector('a')?.getAttribute('href'),
    ...textsOf(row, 'td:not(.category-cell, .action-cell)'),
  ])
}

const WHOLE_FAMILY = ['/product/zeta-deccan-25', '500 g, 5 kg, 25 kg drum', 'Deccan, Konkan']

test('a family is one row of lists and suggestions, and six products of the API', async ({
  request,
  roost,
}) => {
  roost.sql('update products set is_featured = 0')
  insertFamily(roost)
  for (const path of ['/', '/products', '/products/dewormers', '/products?search=zeta']) {
    const rows = (await rowsAt(request, path)).filter(([link]) => link?.includes('zeta'))
    expect(rows, path).toEqual([WHOLE_FAMILY])
  }
  expect(await read(request, '/api/suggestions?search=zeta')).toMatchObject([
    { name: 'Zeta Mix', detail: 'Dewormers · 500 g, 5 kg, 25 kg drum' },
  ])
  expect(await read(request, '/api/products?search=zeta')).toHaveLength(6)
  expect(await read(request, '/api/products')).toHaveLength(66)
})

test('counts and pages are of families, and one name in two categories is two', async ({
  request,
  roost,
}) => {
  insertFamily(roost)
  insertProduct(roost, 'zeta-mineral', { name: 'Zeta Mix', category_id: 2 })
  insertNumberedProducts(roost, 15)
  const page = await readHtml(request, '/products/dewormers')
  expect(textsOf(page, '.result-count, [aria-current] .count')).toEqual(['25', '25 products · page 1 of 2'])
  expect(page.querySelectorAll('.product-table tbody tr')).toHaveLength(24)
  expect(await rowsAt(request, '/products/dewormers?page=2')).toHaveLength(1)
  expect(await rowsAt(request, '/products?search=zeta')).toHaveLength(2)
})

test('a code, a pack or a make leads to its own member', async ({ request, roost }) => {
  insertFamily(roost)
  for (const [search, row] of Object.entries({
    'zk-2': ['/product/zeta-konkan-5', '5 kg', 'Konkan'],
    'zeta mix 5 kg': ['/product/zeta-deccan-5', '5 kg', 'Deccan, Konkan'],
    'zeta 5kg konkan': ['/product/zeta-konkan-5', '5 kg', 'Konkan'],
    'zeta mix 0.5 kg': ['/product/zeta-deccan-500', '500 g', 'Deccan, Konkan'],
    'konkan zeta drum': ['/product/zeta-konkan-25', '25 kg drum', 'Konkan'],
    'zeta mix 7 kg': WHOLE_FAMILY,
  })) {
    const query = new URLSearchParams({ search })
    expect(await rowsAt(request, `/products?${query}`), search).toEqual([row])
    const suggestions = await read<{ slug: string }[]>(request, `/api/suggestions?${query}`)
    expect(
      suggestions.map(({ slug }) => `/product/${slug}`),
      search,
    ).toEqual([row[0]])
  }
})

test("a member's page offers the published others, and not as related products", async ({
  request,
  roost,
}) => {
  insertFamily(roost)
  insertProduct(roost, 'zeta-twin', { name: 'Zeta Mix', make: 'KONKAN', packaging: '5 kg', code: 'TWIN' })
  roost.sql("update products set is_published = 0 where slug = 'zeta-deccan-500'")
  const page = await readHtml(request, '/product/zeta-deccan-5')
  expect(textsOf(page, '.member-choice a')).toEqual([
    '5 kg, Deccan',
    '25 kg drum, Deccan',
    '500 g, Konkan',
    '5 kg (ZK-2), Konkan',
    '5 kg (TWIN), Konkan',
    '25 kg drum, Konkan',
  ])
  expect(textsOf(page, '.member-choice [aria-current]')).toEqual(['5 kg, Deccan'])
  expect(textsOf(page, '.product-cards h3').join()).not.toMatch(/zeta/i)
  const other = await readHtml(request, '/product/albendazole')
  expect(other.querySelector('.member-choice')).toBeNull()
  expect(textsOf(other, '.product-cards h3').filter((name) => /zeta/i.test(name))).toHaveLength(1)
})

test('a list narrows to one make, however it is capitalised', async ({ request, roost }) => {
  insertFamily(roost)
  const konkan = [['/product/zeta-konkan-25', '500 g, 5 kg, 25 kg drum', 'Konkan']]
  for (const path of ['/products?make=Konkan', '/products/dewormers?make=konkan&search=zeta'])
    expect(await rowsAt(request, path), path).toEqual(konkan)
  const page = await readHtml(request, '/products?search=zeta&make=konkan')
  expect(textsOf(page, '.make-filter option')).toEqual(['All makes', 'Deccan', 'Konkan'])
  expect(textsOf(page, '.make-filter [selected]')).toEqual(['Konkan'])
  expect((await rowsAt(request, '/products?make=Imported'))[0]).toEqual([
    '/product/albendazole',
    '25 kg',
    'Imported',
  ])
  expect(await visit(request, '/products?make=Nobody')).toMatch(
    /No products of this make found.*Show all makes/s,
  )
  expect(await visit(request, '/products?make=Konkan')).toContain('noindex')
})

test('a CAS number finds its product in the list, the API and the chat', async ({ request }) => {
  expect((await rowsAt(request, '/products?search=611-75-6')).map(([link]) => link)).toEqual([
    '/product/bromhexine-hcl',
  ])
  expect(await read(request, '/api/products?search=611-75-6')).toMatchObject([{ name: 'Bromhexine HCl' }])
  expect((await ask(request, 'do you have 611-75-6?')).answer).toContain('Bromhexine HCl')
})

test('a misspelt drug is found, and a doubtful one is asked about', async ({ request }) => {
  for (const word of ['amoxcillin', 'amoxilin'])
    expect((await ask(request, `do you have ${word}`)).answer).toContain('• Amoxicillin')
  const page = await readHtml(request, '/products?search=amoicillin')
  expect(textsOf(page, '#search .lead')).toEqual(['Did you mean amoxicillin or ampicillin?'])
  expect(page.querySelector('#search .lead a')?.getAttribute('href')).toBe('/products?search=amoxicillin')
  for (const query of [
    'amoicillin',
    'do you have amoicillin',
    'price of amoicillin',
    'amoicillin hai kya',
    'amoicillin ఉందా',
  ]) {
    const { answer } = await ask(request, query)
    expect(answer, query).toContain('Amoxicillin / Ampicillin')
    expect(answer, query).not.toMatch(/do not list|nahi hai|లేదు|•/)
  }
})

test('the catalogue has every published family by category, with our contacts and the date', async ({
  request,
  admin,
  roost,
}) => {
  insertFamily(roost)
  await create(admin, 'products', { name: 'Hidden Grit', category: 'Minerals', isPublished: false })
  const page = await readHtml(request, '/catalogue')
  const names = textsOf(page, '.catalogue-table tbody a')
  expect(names).toHaveLength(61)
  expect(names).not.toContain('Hidden Grit')
  const row = page.querySelector('#category-dewormers tbody tr:last-child') as Element
  expect(textsOf(row, 'a, dt, dd').join('|')).toBe(
    'Zeta Mix|Deccan|500 g ZD-1|5 kg ZD-2|25 kg drum ZD-0|Konkan|500 g ZK-1|5 kg ZK-2|25 kg drum ZK-0',
  )
  const { phones, emails } = await read<{ phones: string[]; emails: string[] }>(admin, '/api/admin/company')
  for (const contact of [...phones, ...emails])
    expect(textsOf(page, '.catalogue address')[0]).toContain(contact)
  const today = new Date().toLocaleDateString('en-US', { dateStyle: 'long', timeZone: 'Asia/Kolkata' })
  expect(textsOf(page, '.catalogue-heading p')[0]).toContain(`61 products, as listed on ${today}`)

  expect((await readHtml(request, '/products')).querySelectorAll('a[href="/catalogue"]')).toHaveLength(2)
  expect((await readHtml(request, '/sitemap')).querySelectorAll('main a[href="/catalogue"]')).toHaveLength(1)
  expect(await readXml(request, '/sitemap.xml', 'loc')).toContainEqual(expect.stringMatching(/\/catalogue$/))
})

test("the company's name stays text in the printed margin", async ({ request, admin }) => {
  expect((await admin.put('/api/admin/company', { data: { name: "A'</style><b>" } })).ok()).toBe(true)
  const page = await readHtml(request, '/catalogue')
  expect(textsOf(page, '.catalogue style')[0]).toContain(String.raw`--print-footer:'A\27 \3c \2f style\3e `)
  expect(page.querySelector('.catalogue b')).toBeNull()
})

test('names that end in a pack are shown as one family, and stored as they are', async ({
  request,
  roost,
}) => {
  insertProduct(roost, 'zeta-large', { name: 'ZETA LIQ. 1 LTR', packaging: null })
  insertProduct(roost, 'zeta-small', { name: 'ZETA LIQ. 100ML', packaging: null })
  const names = async (search) =>
    textsOf(await readHtml(request, `/products?search=${search}`), '.product-cell a')
  expect(await names('zeta')).toEqual(['ZETA LIQ.'])
  expect(await read(request, '/api/suggestions?search=zeta')).toMatchObject([{ name: 'ZETA LIQ. 1 LTR' }])
  expect(await names('zeta+100+ml')).toEqual(['ZETA LIQ. 100ML'])
  expect(textsOf(await readHtml(request, '/product/zeta-large'), 'h1, .member-choice a')).toEqual([
    'ZETA LIQ. 1 LTR',
    '100ML, Imported',
    '1 LTR, Imported',
  ])
  expect(textsOf(await readHtml(request, '/catalogue'), 'a[href*=zeta]')).toEqual(['ZETA LIQ.'])
  expect(await read(request, '/api/products?search=zeta')).toMatchObject([
    { name: 'ZETA LIQ. 1 LTR' },
    { name: 'ZETA LIQ. 100ML' },
  ])
})
