import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { BLOG_CATEGORY, create, POST, TESTIMONIAL } from '../../scripts/testing/calls'
import { test } from '../../scripts/testing/route-test'
import { BLANK_PDF } from '../../scripts/testing/sample-files'
import {
  file,
  NOT_AN_IMAGE,
  notes,
  photo,
  sheet,
  TEN_MB,
  TOO_LARGE,
  upload,
} from '../../scripts/testing/uploads'

test('the API stores, lists, serves and deletes', async ({ admin, request, roost }) => {
  const image = await (
    await admin.post('/api/admin/upload', { multipart: { file: await photo('కోడి.jpg') } })
  ).json()
  const pdf = await upload(admin, sheet)
  expect(image).toMatchObject({ name: 'కోడి.jpg', type: 'image', width: 1600, height: 1200 })
  const list = async (query: string) => (await admin.get(`/api/admin/media?${query}`)).json()
  expect(await list('')).toEqual([pdf, image])
  expect(await list('search=కోడి')).toEqual([image])
  expect(await list('type=document')).toEqual([pdf])
  expect(await list('page=2&perPage=1')).toEqual([image])

  expect((await request.get(image.url)).headers()).toMatchObject({
    'content-type': 'image/webp',
    'cache-control': 'public, max-age=31536000, immutable',
    'x-content-type-options': 'nosniff',
  })
  const part = await request.get(pdf.url, { headers: { Range: 'bytes=0-3' } })
  expect([part.status(), await part.text()]).toEqual([206, '%PDF'])
  expect(part.headers()).toMatchObject({
    'content-type': 'application/pdf',
    'content-security-policy': "frame-ancestors 'none'",
  })
  expect((await request.get(pdf.url, { headers: { Range: 'bytes=9999-' } })).status()).toBe(416)

  for (const { id } of [image, pdf]) expect((await admin.delete(`/api/admin/media/${id}`)).status()).toBe(200)
  expect(readdirSync(join(roost.dataDir, 'uploads'))).toEqual([])
  expect((await admin.get(`/api/admin/media/${image.id}`)).status()).toBe(404)
  for (const path of [image.url, '/uploads/', '/uploads/..%2Froost.db']) {
    const response = await request.get(path)
    expect([response.status(), response.headers()['cache-control']], path).toEqual([404, 'no-store'])
  }
  expect((await request.get('/uploads/..%5Croost.db')).status()).toBe(400)
})

test('the API says what is wrong with an upload', async ({ admin, request }) => {
  const padded = (size: number) =>
    file('big.pdf', Buffer.concat([BLANK_PDF, Buffer.alloc(size - 2 * BLANK_PDF.length), BLANK_PDF]))
  const cases: [object, number, string][] = [
    [{ multipart: { file: notes } }, 400, NOT_AN_IMAGE],
    [{ multipart: { file: sheet } }, 400, NOT_AN_IMAGE],
    [{ multipart: { file: sheet }, params: { type: 'image' } }, 400, NOT_AN_IMAGE],
    [{ multipart: { file: 'text' } }, 400, 'Please choose a file'],
    [{ multipart: { file: padded(TEN_MB + 1) } }, 413, TOO_LARGE],
    [{ multipart: { file: padded(TEN_MB * 1.2) } }, 413, TOO_LARGE],
    [{ data: { file: 'text' } }, 415, 'multipart/form-data'],
    [
      { data: '--x\r\nbroken', headers: { 'Content-Type': 'multipart/form-data; boundary=x' } },
      400,
      'incomplete',
    ],
  ]
  for (const [options, status, message] of cases) {
    const response = await admin.post('/api/admin/upload', options)
    expect([response.status(), (await response.json()).message]).toEqual([
      status,
      expect.stringContaining(message),
    ])
  }
  expect((await request.post('/api/admin/upload', { multipart: { file: sheet } })).status()).toBe(401)
  expect(await (await admin.get('/api/admin/media')).json()).toEqual([])
  expect((await upload(admin, padded(TEN_MB))).size).toBe(TEN_MB)
})

test('a file that any field of a record names cannot be deleted', async ({ admin }) => {
  const product = { name: 'Sample Tonic', category: 'Others' }
  const entry = { title: 'Sample question', subject: 'housing', answer: 'Sample answer.' }
  const records: [collection: string, naming: (url: string) => object][] = [
    ['products', (imageUrl) => ({ ...product, imageUrl })],
    ['products', (datasheetUrl) => ({ ...product, datasheetUrl })],
    ['products', (url) => ({ ...product, documents: [{ label: 'Certificate', url }] })],
    ['product-categories', (imageUrl) => ({ name: 'Sample category', imageUrl })],
    ['blog/posts', (imageUrl) => ({ ...POST, imageUrl })],
    ['blog/posts', (authorImageUrl) => ({ ...POST, authorImageUrl })],
    ['blog/posts', (url) => ({ ...POST, content: `<a href="${url}">Leaflet</a>` })],
    ['guide', (url) => ({ ...entry, sources: [{ name: 'Leaflet', url }] })],
    ['testimonials', (avatarUrl) => ({ ...TESTIMONIAL, avatarUrl })],
  ]
  await create(admin, 'blog/categories', BLOG_CATEGORY)

  for (const [collection, naming] of records) {
    const { id, url } = await upload(admin, sheet)
    await create(admin, collection, naming(url))
    expect((await admin.delete(`/api/admin/media/${id}`)).status(), String(naming)).toBe(409)
  }
})
