import { expect } from 'vitest'
import { changeProducts } from '~/features/catalogue/admin/bulk-change.server'
import { create, read, visit } from '../../scripts/testing/calls'
import { readHtml } from '../../scripts/testing/documents'
import { insertNumberedProducts, insertProduct } from '../../scripts/testing/insert-content'
import { testWith } from '../../scripts/testing/route-test'
import { NO_CONTENT } from '../../scripts/testing/test-site'

const test = testWith(NO_CONTENT)

async function apply(admin, change, products, query = '') {
  const response = await admin.post(`/admin/products?action=bulk${query}`, {
    form: { change, products, confirmed: '1' },
  })
  return { status: response.status(), url: response.url(), text: await response.text() }
}

const column = (roost, name) =>
  roost.sql(`select ${name} as value from products order by id`).map(({ value }) => value)

test('each filter lists and counts its products, within a search', async ({ admin, roost }) => {
  const done = { description: 'Kills worms.', image_url: '/a.webp' }
  await create(admin, 'products', { name: 'a-filler', category: 'Others', imageUrl: '/a.webp' })
  insertProduct(roost, 'a-renamed', { ...done, description: 'Detailed information about A renamed' })
  insertProduct(roost, 'a-empty', { ...done, description: '' })
  insertProduct(roost, 'a-written', {
    ...done,
    description: 'Detailed information about doses is on the label.',
  })
  insertProduct(roost, 'a-bare', { ...done, image_url: null })
  insertProduct(roost, 'a-hidden', { ...done, is_published: 0 })
  insertProduct(roost, 'a-trashed', { is_published: 0, deleted_at: '2026-01-01' })
  insertProduct(roost, 'zzz', { is_published: 0 })
  const expected = {
    'no-photo': ['a-bare'],
    'no-description': ['a-empty', 'a-filler', 'a-renamed'],
    unpublished: ['a-hidden'],
  }
  for (const [show, names] of Object.entries(expected)) {
    const page = await readHtml(admin, `/admin/products?show=${show}&search=a-`)
    const boxes = [...page.querySelectorAll('.bulk-tick input')]
    expect(boxes.map((box) => box.getAttribute('aria-label').replace('Select ', '')).sort()).toEqual(names)
    expect(page.querySelector('.link-tabs [aria-current] .count').textContent).toBe(`${names.length}`)
    expect(page.querySelector('[role=search] [name=show]').value).toBe(show)
  }
  expect(await visit(admin, '/admin/products?show=constructor')).toContain('zzz')
})

test.for([
  ['unpublish', 'is_published', [0, 0, 1], 'unpublished'],
  ['feature', 'is_featured', [1, 1, 0], 'featured'],
  ['move:Others', 'category_id = 1', [0, 0, 1], 'moved to Others'],
  ['delete', 'deleted_at is null', [0, 0, 1], 'moved to the Trash'],
])(
  '%s changes only the selected products, and only once',
  async ([change, name, values, done], { admin, roost }) => {
    insertNumberedProducts(roost, 3)
    const { text, url } = await apply(admin, change, '1.1-2.1-1.1', '&show=no-photo')
    expect(text).toContain(`2 products ${done}`)
    expect(url).toMatch(/products\?show=no-photo$/)
    expect(column(roost, name)).toEqual(values)
    const before = roost.sql('select * from products')
    expect((await apply(admin, change, '1.1-2.1')).text).toContain(`2 products ${done}`)
    expect(roost.sql('select * from products')).toEqual(before)
  },
)

test('"Select all" takes every page as it was shown, and visitors see the change', async ({
  admin,
  request,
  roost,
}) => {
  insertNumberedProducts(roost, 1200)
  roost.sql('update products set is_published = 0')
  expect(await read(request, '/api/products')).toEqual([])
  const [, everything] = (await readHtml(admin, '/admin/products?show=unpublished')).querySelectorAll(
    '.bulk-all input',
  )
  insertProduct(roost, 'later-draft', { is_published: 0 })
  expect((await apply(admin, 'publish', everything.value)).text).toContain('1,200 products published')
  expect(await read(request, '/api/products')).toHaveLength(1200)
})

test('a product edited meanwhile is moved with its edit, but neither published nor deleted', async ({
  admin,
  roost,
}) => {
  insertNumberedProducts(roost, 4)
  roost.sql('update products set is_published = 0')
  await admin.put('/api/admin/products/2', { data: { make: 'Edited' } })
  await admin.delete('/api/admin/products/3')
  roost.sql('delete from products where id = 4')
  const { text } = await apply(admin, 'publish', '1.1-2.1-3.1-4.1')
  expect(text).toContain('1 product published')
  expect(text).toContain('after you opened the list: Item 0002. 2 products had been deleted meanwhile.')
  expect(column(roost, 'is_published')).toEqual([1, 0, 0])
  expect((await apply(admin, 'delete', '2.1')).text).toContain('Nothing was changed')
  await apply(admin, 'move:Others', '2.1')
  expect(await read(admin, '/api/admin/products/2')).toMatchObject({ make: 'Edited', category: 'Others' })
})

test('a refused change alters nothing and keeps the ticks', async ({ admin, roost }) => {
  insertNumberedProducts(roost, 2)
  for (const [change, products] of [
    ['move:Gone', '1.1'],
    ['constructor', '1.1'],
    ['', '1.1'],
    ['feature', 'x'],
  ]) {
    const { status, text } = await apply(admin, change, products)
    expect([status, /value="1\.1"/.test(text), /<input[^>]* checked/.test(text)]).toEqual([
      400,
      true,
      products === '1.1',
    ])
  }
  const asked = await admin.post('/admin/products?action=bulk', {
    form: { change: 'delete', products: '1.1-2.1' },
  })
  expect(await asked.text()).toContain('Are you sure you want to delete 2 products?')
  expect(column(roost, "revision || ifnull(deleted_at, '')")).toEqual(['1', '1'])
})

test('a failure part of the way through leaves every product as it was', async ({ roost }) => {
  insertNumberedProducts(roost, 3)
  roost.sql(
    "create trigger fail before update on products when old.id = 3 begin select raise(abort, 'Disk fault'); end",
  )
  const selected = [1, 2, 3].map((id) => ({ id, revision: 1 }))
  await expect(changeProducts(selected, { kind: 'feature' })).rejects.toThrow()
  expect(column(roost, 'is_featured')).toEqual([0, 0, 0])
})

test('filler follows a product that is moved with others', async ({ admin }) => {
  const { id } = await create(admin, 'products', { name: 'Lysine', category: 'Minerals' })
  await apply(admin, 'move:Others', `${id}.1`)
  expect((await read(admin, `/api/products/${id}`)).shortDescription).toBe('Others product by Roost')
})
