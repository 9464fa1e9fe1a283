import { expect } from 'vitest'
import { test } from '../../scripts/testing/route-test'

const slugsOf = (items: { slug: string }[]) => items.map(({ slug }) => slug)

test('categories and products come as whole, bare arrays with the promised fields', async ({ request }) => {
  const categories = await (await request.get('/api/product-categories')).json()
  expect(categories).toHaveLength(5)
  expect(categories[0]).toMatchObject({ id: 1, slug: 'dewormers', name: 'Dewormers', imageUrl: null })

  const products = await (await request.get('/api/products')).json()
  expect(products).toHaveLength(60)
  expect(products[0]).toMatchObject({
    id: 1,
    slug: 'albendazole',
    name: 'Albendazole',
    category: 'Dewormers',
    categoryColor: expect.stringMatching(/^#/),
    make: null,
    description: expect.stringContaining('anthelmintic'),
    shortDescription: expect.stringContaining('dewormer'),
    packaging: '25 kg',
    features: expect.arrayContaining(['Broad-spectrum benzimidazole']),
    badge: '',
    rating: 5,
    isFeatured: true,
    specifications: { 'CAS number': '54965-21-8' },
    usage: { instructions: expect.any(String), dosage: [] },
    safetyInfo: {
      warning: expect.any(String),
      precautions: expect.any(Array),
      storageInstructions: expect.any(String),
    },
  })
  expect((await request.get(products[0].imageUrl)).headers()['content-type']).toMatch(/^image\//)
  for (const address of ['1', 'albendazole']) {
    expect(await (await request.get(`/api/products/${address}`)).json()).toEqual(products[0])
  }

  const second = await request.get('/api/products?page=2&perPage=7')
  expect(await second.json()).toEqual(products.slice(7, 14))
  expect(second.headers()['x-total-count']).toBe('60')
})

for (const [path, slugs] of Object.entries({
  'products?category=minerals&search=ZINC+SULPHATE&perPage=1': ['zinc-sulphate-monohydrate'],
  'products?category=dewormers&perPage=2&search=': ['albendazole', 'albendazole-oral-suspension-2-5'],
  'products?category=unknown': [],
  'products?page=99': [],
  'products/related?id=1': ['niclosamide', 'ivermectin', 'piperazine-oral-solution-45', 'piperazine-citrate'],
  'suggestions?search=ivermectin': ['ivermectin'],
  'suggestions?search=+': [],
  'blog/latest': ['farm-biosecurity-routine', 'thin-egg-shells', 'vaccine-handling'],
  'blog/posts?category=animal-health': ['worms-in-poultry', 'heat-stress-in-poultry'],
  'blog/posts?category=Animal+Health&tag=nutrition': ['heat-stress-in-poultry'],
  'blog/posts?search=veterinary+adv': ['vaccine-handling'],
  "blog/posts?tag=%25'--": [],
  'blog/related?slug=thin-egg-shells': [
    'monsoon-feed-storage',
    'brooding-first-week',
    'heat-stress-in-poultry',
  ],
  'blog/categories?perPage=2': ['animal-health', 'antibiotics'],
})) {
  test(`GET /api/${path}`, async ({ request }) => {
    expect(slugsOf(await (await request.get(`/api/${path}`)).json())).toEqual(slugs)
  })
}

test('posts and testimonials have the promised fields', async ({ request }) => {
  const posts = await (await request.get('/api/blog/posts')).json()
  expect(posts).toHaveLength(8)
  expect(posts[1]).toMatchObject({
    id: 2,
    title: 'Thin egg shells: what to check first',
    excerpt: expect.stringContaining('calcium'),
    content: expect.stringContaining('<h2>'),
    imageUrl: '/images/covers/thin-egg-shells.svg',
    category: 'Feed & Nutrition',
    categoryColor: null,
    date: expect.stringMatching(/^\d{4}-.*Z$/),
    updatedAt: expect.stringMatching(/^\d{4}-.*Z$/),
    author: 'Technical team',
    authorImageUrl: null,
    tags: ['Nutrition', 'Layers'],
  })
  expect(await (await request.get('/api/blog/post/thin-egg-shells')).json()).toEqual(posts[1])
  expect(await (await request.get('/api/testimonials')).json()).toMatchObject(
    [4, 5, 5].map((rating) => ({ rating, position: 'Sample testimonial', content: expect.any(String) })),
  )
})

for (const [method, path, status, field] of [
  ['GET', 'products/99999', 404],
  ['GET', `products/${'9'.repeat(30)}`, 404],
  ['GET', 'products/related?id=unknown', 404],
  ['GET', 'blog/post/unknown', 404],
  ['GET', 'blog/related?slug=unknown', 404],
  ['GET', '', 404],
  ['GET', 'products/1/more', 404],
  ['DELETE', 'unknown', 404],
  ['GET', 'products/related', 400, 'id'],
  ['GET', 'blog/related?slug=', 400, 'slug'],
  ['GET', 'products?page=0', 400, 'page'],
  ['GET', 'testimonials?perPage=many', 400, 'perPage'],
  ['GET', `products?search=${'a'.repeat(201)}`, 400, 'search'],
  ['GET', `blog/posts?search=${'a'.repeat(201)}`, 400, 'search'],
  ['GET', 'contact', 405],
  ['POST', 'products', 405],
  ['DELETE', 'products/1', 405],
  ['PUT', 'blog/post/thin-egg-shells', 405],
] as const) {
  test(`${method} /api/${path.slice(0, 30)} is a JSON ${status}`, async ({ request }) => {
    const response = await request.fetch(`/api/${path}`, { method })
    expect(response.status()).toBe(status)
    expect(await response.json()).toEqual({
      message: expect.stringMatching(/\w/),
      errors: field ? { [field]: [expect.any(String)] } : {},
    })
    if (status === 405) expect(response.headers().allow).toMatch(/GET|POST/)
  })
}
