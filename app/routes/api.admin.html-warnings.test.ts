import { expect } from 'vitest'
import { BLOG_CATEGORY, create, POST } from '../../scripts/testing/calls'
import { test } from '../../scripts/testing/route-test'

const LOSSY =
  '<p>Mix<svg><text>5 ml</text></svg><img src="http://example.com/a.png"><a href="whatsapp://send">Ask</a></p>'
const warningsFor = (field: string) =>
  ['A drawing', '"http://example.com/a.png"', '"whatsapp://send"'].map((part) => ({
    field,
    message: expect.stringContaining(part),
  }))

test('the API says what it left out of HTML, and nothing when all was kept', async ({ admin }) => {
  const [{ name: category }] = await (await admin.get('/api/admin/blog/categories')).json()
  const data = {
    title: 'Mixing',
    excerpt: 'How to mix.',
    author: 'Roost',
    imageUrl: '/a.png',
    category,
    content: LOSSY,
  }
  const post = await (await admin.post('/api/admin/blog/posts', { data })).json()
  expect(post.warnings).toEqual(warningsFor('content'))

  const put = async (path: string, data: object) => (await admin.put(`/api/admin/${path}`, { data })).json()
  const changed = await put(`blog/posts/${post.id}`, { content: '<iframe srcdoc="5 ml"></iframe>Mix' })
  expect(changed.warnings).toEqual(warningsFor('content').slice(0, 1))
  const clean = await put(`blog/posts/${post.id}`, {
    ...post,
    revision: undefined,
    content: 'Mix <img src="/a.png">',
  })
  expect(clean.content).toContain('<img')
  expect(clean).not.toHaveProperty('warnings')
  expect((await put('company', { termsOfService: LOSSY })).warnings).toEqual(warningsFor('termsOfService'))
})

test('a form that is sent without the editor warns of what was left out, however much that is', async ({
  admin,
}) => {
  await create(admin, 'blog/categories', BLOG_CATEGORY)
  const manyLinks = Array.from(
    { length: 30 },
    (_, index) => `<a href="x:${index}${'కో'.repeat(60)}">Ask</a>`,
  ).join(' ')
  for (const [path, field, others] of [
    ['/admin/blog-posts?action=new', 'content', POST],
    ['/admin/company-profile?tab=legal', 'termsOfService', {}],
  ] as const) {
    const screenAfter = async (html: string) =>
      (await admin.post(path, { form: { ...others, [field]: html } })).text()
    expect(await screenAfter(LOSSY), path).toContain('A drawing, or an image')
    expect(await screenAfter(manyLinks), path).toContain('More was left out.')
    const whole = await screenAfter('<p>Mix</p>\r\n<p><img src="/a.png"></p>')
    expect(whole, path).toContain('successfully')
    expect(whole, path).not.toContain('left out')
  }
})
