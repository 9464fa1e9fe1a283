import { expect } from 'vitest'
import { BLOG_CATEGORY, create, POST, read, sendEnquiry, TESTIMONIAL } from '../../scripts/testing/calls'
import { storeChat } from '../../scripts/testing/insert-content'
import { test } from '../../scripts/testing/route-test'

const PRODUCT = {
  name: 'Shell Strong',
  slug: 'shell-strong',
  category: 'Minerals',
  shortDescription: 'Calcium for layers.',
  description: 'Liquid calcium.',
  imageUrl: '/images/placeholder-product.svg',
  features: ['Mixes in water'],
  badge: '',
  packaging: null,
  make: 'India',
  isFeatured: true,
  rating: 5,
  specifications: { Grade: 'Feed' },
  usage: { instructions: 'Shake well.' },
  safetyInfo: { warning: 'Not for people.', precautions: ['Keep closed'] },
}

const COLLECTIONS: [path: string, body: object, change: object][] = [
  ['products', PRODUCT, { make: 'Germany' }],
  [
    'product-categories',
    {
      name: 'Vaccines',
      slug: 'vaccines',
      description: 'Cold chain.',
      imageUrl: '/images/logo.png',
      bgColor: '#E8F5E9',
      textColor: '#1B5E20',
    },
    { name: 'Live Vaccines' },
  ],
  ['blog/categories', { ...BLOG_CATEGORY, slug: 'housing' }, { description: 'Sheds.' }],
  [
    'blog/posts',
    {
      ...POST,
      slug: 'wet-litter',
      content: '<p>Rake it.</p>',
      categoryColor: '#123456',
      tags: ['Litter'],
      date: '2025-01-02T03:04:05.000Z',
    },
    { title: 'Caked Litter' },
  ],
  ['testimonials', { ...TESTIMONIAL, rating: 4 }, { position: 'Hatchery' }],
]

function content({ revision, updatedAt, ...fields }: Record<string, unknown>) {
  return fields
}

test('records are created, changed and deleted with the documented bodies', async ({ admin, request }) => {
  const made: [collection: string, id: number][] = []
  for (const [collection, body, change] of COLLECTIONS) {
    const record = await create(admin, collection, { ...body, id: '' })
    const path = `/api/admin/${collection}/${record.id}`
    made.unshift([collection, record.id])
    expect(record).toMatchObject({ ...body, id: expect.any(Number) })
    expect(await read(request, `/api/${collection}`)).toContainEqual(
      expect.objectContaining({ id: record.id }),
    )

    const changed = await (await admin.put(path, { data: change })).json()
    expect(content(changed), 'a PUT leaves what it omits').toEqual({ ...content(record), ...change })
    const stale = await admin.put(path, { data: { ...body, expectedRevision: record.revision } })
    expect(stale.status()).toBe(409)
    expect(await read(admin, path)).toEqual(changed)

    for (const [status, response] of [
      [400, await admin.put(path, { data: [] })],
      [
        400,
        await admin.put(path, { data: Buffer.from('{'), headers: { 'Content-Type': 'application/json' } }),
      ],
      [404, await admin.put(`/api/admin/${collection}/999999`, { data: change })],
      [404, await admin.delete(`/api/admin/${collection}/abc`)],
      [405, await admin.post(path, { data: body })],
      [413, await admin.put(path, { data: { padding: 'x'.repeat(2 * 1024 * 1024) } })],
      [415, await admin.put(path, { form: { name: 'x' } })],
    ] as const) {
      expect([response.status(), await response.json()], collection).toEqual([
        status,
        { message: expect.any(String), errors: {} },
      ])
    }
  }

  for (const [collection, id] of made) {
    const response = await admin.delete(`/api/admin/${collection}/${id}`)
    const { message } = await response.json()
    if (collection === 'blog/categories') {
      expect([response.status(), message]).toEqual([
        409,
        expect.stringContaining('1 blog post (1 in the Trash)'),
      ])
      continue
    }
    expect(message).toMatch(/ deleted successfully$/)
    expect((await admin.get(`/api/admin/${collection}/${id}`)).status()).toBe(404)
    expect(await read(request, `/api/${collection}`)).not.toContainEqual(expect.objectContaining({ id }))
  }
})

test('whatever is read can be put back, and nothing changes', async ({ admin }) => {
  const paths = ['/api/admin/company', '/api/admin/seo-settings']
  for (const [collection] of COLLECTIONS) {
    const records: { id: number }[] = await read(admin, `/api/admin/${collection}?perPage=10`)
    expect(records.length).toBeGreaterThan(0)
    paths.push(...records.map(({ id }) => `/api/admin/${collection}/${id}`))
  }
  for (const path of paths) {
    const before = await read(admin, path)
    expect((await admin.put(path, { data: before })).status(), path).toBe(200)
    expect.soft(content(await read(admin, path)), path).toEqual(content(before))
  }
})

test('submissions are listed and resolved, and conversations are read', async ({ admin, request, roost }) => {
  const id = await sendEnquiry(request, { company: 'Sample Feeds' })
  const listed = {
    id,
    name: 'Sample Farm',
    email: 'farm@example.com',
    phone: '90000 00000',
    company: 'Sample Feeds',
    subject: 'product_inquiry',
    createdAt: expect.any(String),
  }
  expect(await read(admin, '/api/admin/contact-submissions')).toMatchObject([
    { ...listed, isResolved: false },
  ])
  const resolve = (wanted: number) =>
    admin.patch(`/api/admin/contact-submissions/${wanted}/resolve`, {
      headers: { 'Content-Type': 'application/json' },
    })
  expect([
    (await resolve(id)).status(),
    (await resolve(id)).status(),
    (await resolve(id + 1)).status(),
  ]).toEqual([200, 200, 404])
  expect(await read(admin, '/api/admin/contact-submissions')).toMatchObject([{ ...listed, isResolved: true }])

  const userId = storeChat(roost, 'Sample Farm', '9000000001', 'Warangal', ['Question', 'Answer'])
  const messages = [
    { role: 'user', content: 'Question', timestamp: '2026-03-01T20:00:00.000Z' },
    { role: 'assistant', content: 'Answer' },
  ]
  expect(await read(admin, '/api/admin/chat-users')).toMatchObject([
    {
      id: userId,
      name: 'Sample Farm',
      mobileNumber: '9000000001',
      location: 'Warangal',
      chatHistory: messages,
    },
  ])
  expect(await read(admin, `/api/admin/chat-history/${userId}`)).toMatchObject(messages)
  expect((await admin.get('/api/admin/chat-history/999')).status()).toBe(404)
})

test('a Telugu address works, and a former one answers 301', async ({ admin, request }) => {
  await create(admin, 'blog/categories', BLOG_CATEGORY)
  for (const [collection, page, body, change] of [
    ['products', '/product', { name: 'నట్టల మందు', category: 'Dewormers' }, { name: 'कृमि नाशक' }],
    ['blog/posts', '/blog/post', { ...POST, title: 'నట్టల మందు' }, { slug: 'कृमि नाशक' }],
  ] as const) {
    const { id } = await create(admin, collection, body)
    const first = encodeURI(`${page}/నట్టల-మందు`)
    expect((await request.get(first, { maxRedirects: 0 })).status()).toBe(200)
    await admin.put(`/api/admin/${collection}/${id}`, { data: change })
    const moved = await request.get(first, { maxRedirects: 0 })
    expect([moved.status(), moved.headers().location]).toEqual([301, encodeURI(`${page}/कृमि-नाशक`)])
    expect((await request.get(first)).status()).toBe(200)
  }
})

test('phone numbers and addresses on one line are taken apart', async ({ admin }) => {
  const data = { phones: '90000 00000, 040 0000 0000', emails: 'one@example.com; two@example.com' }
  expect(await (await admin.put('/api/admin/company', { data })).json()).toMatchObject({
    phones: ['90000 00000', '040 0000 0000'],
    emails: ['one@example.com', 'two@example.com'],
  })
})
