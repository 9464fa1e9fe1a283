import { expect } from 'vitest'
import { BLOG_CATEGORY, create, POST, read, visit } from '../../scripts/testing/calls'
import { testWith } from '../../scripts/testing/route-test'
import { NO_CONTENT } from '../../scripts/testing/test-site'

const test = testWith(NO_CONTENT)

test.beforeEach(async ({ admin }) => {
  await create(admin, 'blog/categories', BLOG_CATEGORY)
})

test("search reads the articles' text as it now stands, and puts titles first", async ({
  admin,
  request,
}) => {
  const post = (title: string, content: string, more = {}) =>
    create(admin, 'blog/posts', { ...POST, title, content, ...more })
  await post('Ranikhet', '<p>Vaccinate early.</p>', { publishedOn: '2020-01-01' })
  const { id } = await post(
    'Plan',
    '<p><strong>Rani</strong>khet operation: 10<sup>9</sup> on day 14, టీకా</p>',
  )
  await post('Draft', '<p>Ranikhet</p>', { isPublished: false })
  const found = async (search: string) =>
    (await read(request, `/api/blog/posts?search=${encodeURIComponent(search)}`)).map(({ title }) => title)

  expect(await found('RANIKHET')).toEqual(['Ranikhet', 'Plan'])
  for (const search of ['plan operat', 'day 14', '10⁹', 'టీకా']) expect(await found(search)).toEqual(['Plan'])
  for (const search of ['strong', 'ration', '109', 'day 1', '%']) expect(await found(search)).toEqual([])
  expect(await visit(request, '/blog?search=vaccinate')).toContain('/blog/post/ranikhet')

  await admin.put(`/api/admin/blog/posts/${id}`, { data: { content: '<p>Gumboro</p>' } })
  expect(await found('ranikhet')).toEqual(['Ranikhet'])
  expect(await found('gumboro')).toEqual(['Plan'])
})

test('a video sent through the API is kept as a link', async ({ admin, request }) => {
  await create(admin, 'blog/posts', { ...POST, content: '<iframe src="https://example.com/1"></iframe>' })
  expect(await visit(request, '/blog/post/wet-litter')).toContain('<a href="https://example.com/1">')
})

test('publishing a post with a later date says that it is public now', async ({ admin }) => {
  const save = async (title: string, publishedOn: string) => {
    const form = { ...POST, title, publishedOn, content: 'Keep the litter dry.', isPublished: 'on' }
    return (await admin.post('/admin/blog-posts?action=new', { form })).text()
  }
  expect(await save('Later', '2099-01-01')).toContain('but visitors can read it now')
  const earlier = await save('Earlier', '2020-01-01')
  expect(earlier).toContain('created successfully')
  expect(earlier).not.toContain('but visitors can read it now')
})

test('the blog offers only the popular tags that lead to an article', async ({ admin, request }) => {
  const page = async () => (await request.get('/blog')).text()
  await create(admin, 'blog/posts', { ...POST, tags: ['Vaccination'], isPublished: false })
  expect(await page()).not.toContain('Popular Tags</h2>')
  await create(admin, 'blog/posts', { ...POST, title: 'Feed', tags: ['nutrition', 'Summer'] })
  expect((await page()).match(/(?<=href="\/blog\?tag=)[^"]+/g)).toEqual(['Nutrition'])
})
