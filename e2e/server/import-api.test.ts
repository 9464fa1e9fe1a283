import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import readExcelFile from 'read-excel-file/node'
import { test } from '../support/admin'
import { NO_CONTENT } from '../support/screens'
import { fileOf, fixture, fixturePath, importFile, listed, numberedRows } from '../support/spreadsheets'
import { expect } from '../support/test'

test.use({ settings: NO_CONTENT })

const SELVITA = { name: 'Selvita®', shortDescription: '50 µg selenium, store below 25°C' }
const CASES = {
  'semicolons-bom.csv': [
    { name: 'Calcium, liquid', category: 'Minerals', packaging: '2,5 L' },
    { name: 'Zinc Oxide', category: 'Minerals' },
  ],
  'windows-1252.csv': [SELVITA],
  'unicode-text.txt': [SELVITA, { name: 'కోడి టానిక్' }],
  'codes.csv': [{ code: '0042' }, { code: '42' }, { code: '7.50' }, { code: '3E5' }],
  'stock-list.csv': [
    { name: 'Biotin 2%', code: null, category: 'Vitamins & Supplements', packaging: '20 Kg' },
    { name: 'Fenbendazole', code: null, category: 'Dewormers', make: 'China', packaging: '25 Kg' },
  ],
  'formulas.csv': [
    { name: '+Plus Mix', shortDescription: '-5°C storage' },
    { name: '=1+1', shortDescription: '@home <b>bold</b>' },
  ],
}

for (const [name, expected] of Object.entries(CASES)) {
  test(`${name} becomes the catalogue, and its exports change nothing`, async ({ admin, request }) => {
    expect(await importFile(admin, fixture(name))).toMatchObject({
      status: 200,
      created: expected.length,
      errors: [],
    })
    const products = await listed(request)
    expect(products).toMatchObject(expected)
    for (const product of products) {
      const html = await (await request.get(`/product/${encodeURIComponent(product.slug)}`)).text()
      expect(html).toContain(`>${product.name}</h1>`)
      expect(html).not.toContain('<b>bold')
    }
    for (const format of ['csv', 'xlsx']) {
      const exported = await (await admin.get(`/api/admin/products/export?format=${format}`)).body()
      if (format === 'csv') expect(exported.toString()).not.toMatch(/(^|,)"?[=+@-]/m)
      expect(await importFile(admin, fileOf(exported))).toMatchObject({
        created: 0,
        updated: 0,
        unchanged: expected.length,
      })
    }
    expect(await listed(request)).toEqual(products)
  })
}

test('an update keeps what the file leaves out, and a dry run writes nothing', async ({ admin, request }) => {
  await importFile(admin, fixture('update-1.csv'))
  const [{ id }] = await listed(request)
  await admin.put(`/api/admin/products/${id}`, { data: { imageUrl: '/uploads/lysine.webp' } })

  const plan = {
    status: 200,
    created: 1,
    updated: 1,
    unchanged: 0,
    skipped: [],
    newCategories: ['Amino Acids'],
  }
  for (const query of ['?dryRun=1', '?dryRun'])
    expect(await importFile(admin, fixture('update-2.csv'), query)).toMatchObject(plan)
  expect(await importFile(admin, fixture('update-2.csv'), '?dryRun=maybe')).toMatchObject({ status: 400 })
  expect(await listed(request)).toMatchObject([{ name: 'Lysine' }])

  expect(await importFile(admin, fixture('update-2.csv'))).toMatchObject(plan)
  expect(await importFile(admin, fixture('update-2.csv'))).toMatchObject({
    created: 0,
    updated: 0,
    unchanged: 2,
  })
  expect(await listed(request)).toMatchObject([
    { id, name: 'L-Lysine HCl', make: 'China', packaging: '50 kg', imageUrl: '/uploads/lysine.webp' },
    { name: 'Threonine', category: 'Amino Acids' },
  ])
  expect((await request.get('/product/lysine', { maxRedirects: 0 })).headers().location).toBe(
    '/product/l-lysine-hcl',
  )
})

test('errors name their rows, and nothing is written', async ({ admin, request }) => {
  const shared = expect.stringContaining('Rows 2 and 4 share the code "B2"')
  expect(await importFile(admin, fixture('conflict.csv'))).toMatchObject({
    status: 400,
    created: 0,
    errors: [
      { row: 2, message: shared },
      { row: 4, message: shared },
      { row: 5, message: 'The row has no product name.' },
    ],
  })
  expect(await listed(request)).toEqual([])
})

test('what cannot be imported is refused with what to do', async ({ admin, request }) => {
  const refusal = (status: number, text: string) => ({ status, message: expect.stringContaining(text) })
  expect(await importFile(admin, fileOf('%PDF-1.7'))).toMatchObject(refusal(400, '.xlsx'))
  expect(await importFile(admin, fileOf(''))).toMatchObject(refusal(400, 'empty'))
  expect(await importFile(admin, numberedRows(20_001))).toMatchObject(refusal(400, '20,000 rows'))
  for (const over of [1, 200_000]) {
    expect(await importFile(admin, fileOf(Buffer.alloc(10 * 1024 * 1024 + over, 'a')))).toMatchObject(
      refusal(413, 'split it'),
    )
  }
  expect((await admin.post('/api/admin/products/import', { multipart: { file: 'text' } })).status()).toBe(400)
  expect((await admin.post('/api/admin/products/import', { data: {} })).status()).toBe(415)
  expect((await admin.get('/api/admin/products/import')).status()).toBe(405)
  expect((await admin.get('/api/admin/products/export?format=pdf')).status()).toBe(400)
  expect(await importFile(request, fixture('codes.csv'))).toMatchObject({ status: 401 })
  expect((await request.get('/api/admin/products/export')).status()).toBe(401)
  expect(await listed(request)).toEqual([])
})

test('imports sent together take turns', async ({ admin }) => {
  const answers = await Promise.all([1, 2, 3].map(() => importFile(admin, fixture('codes.csv'))))
  expect(answers.map(({ created }) => created).sort()).toEqual([0, 0, 4])
})

test('pages answer and every enquiry is stored during the largest import', async ({
  admin,
  request,
  roost,
}) => {
  test.slow()
  let answer: unknown
  const importing = importFile(admin, numberedRows(20_000)).then((result) => (answer = result))
  let sent = 0
  for (; !answer; sent++) {
    const data = {
      name: 'Sample Farm',
      email: 'farm@example.com',
      phone: '9000000000',
      subject: 'Prices',
      message: `Enquiry number ${sent}`,
    }
    const headers = { 'X-Forwarded-For': `2001:db8:ff:${sent.toString(16)}::1` }
    await expect(await request.post('/api/contact', { data, headers })).toBeOK()
    const total = (await request.get('/api/products?perPage=1')).headers()['x-total-count']
    expect(['0', '20000']).toContain(total)
  }
  expect(await importing).toMatchObject({ status: 200, created: 20_000 })
  expect(sent).toBeGreaterThan(1)
  expect(roost.sql('select count(*) as stored from enquiries')).toEqual([{ stored: sent }])
})

test.describe('the command', () => {
  test('imports into a running server, which shows it at once', async ({ roost, request }) => {
    const search = async () => (await request.get('/api/products?search=fenbendazol')).json()
    const dryRun = await roost.run(['import', fixturePath('stock-list.csv'), '--dry-run'])
    expect(dryRun).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Row 5: create Fenbendazole (Dewormers · China · 25 Kg)'),
    })
    expect(await search()).toEqual([])

    const result = await roost.run(['import', fixturePath('stock-list.csv')])
    expect(result).toMatchObject({
      status: 0,
      stderr: '',
      stdout: expect.stringMatching(/^2 created, 0 updated, 0 unchanged/m),
    })
    expect(await search()).toMatchObject([{ name: 'Fenbendazole' }])
  })

  test('exports in the format that the name asks for', async ({ roost }) => {
    await roost.run(['import', fixturePath('codes.csv')])
    for (const name of ['all.csv', 'all.XLSX'])
      expect(await roost.run(['export', name])).toMatchObject({ status: 0, stderr: '' })
    expect(readFileSync(join(roost.folder, 'all.csv'), 'utf8')).toMatch(/^\uFEFFCode,Name,Category/)
    const [{ data }] = await readExcelFile(join(roost.folder, 'all.XLSX'))
    expect(data.map(([code]) => code)).toEqual(['Code', '0042', '42', '7.50', '3E5'])
  })

  test('fails with one line', async ({ roost, request }) => {
    writeFileSync(join(roost.folder, 'list.pdf'), '%PDF-1.7')
    for (const [args, text] of [
      [['import', 'missing.csv'], 'Cannot read missing.csv: no such file'],
      [['import', 'list.pdf'], 'PDF'],
      [['import', fixturePath('conflict.csv')], 'Nothing was imported: 3 errors. Row 2'],
      [['export', 'all.pdf'], 'must end in .csv or .xlsx'],
      [['export', 'missing/all.csv'], 'Cannot write missing/all.csv'],
    ] as [string[], string][]) {
      expect(await roost.run(args)).toMatchObject({
        status: 1,
        stderr: expect.stringMatching(`^roost: .*${text}.*\n$`),
      })
    }
    expect(await listed(request)).toEqual([])
  })
})
