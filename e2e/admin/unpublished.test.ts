import { test } from '../support/admin'
import { link, NO_CONTENT, title } from '../support/screens'
import { BLOG_CATEGORY, create, expectMessage, field, POST, press, read, visit } from '../support/staff'
import { expect, open } from '../support/test'

test.use({ settings: NO_CONTENT })

test('staff preview what visitors cannot see, and then publish it', async ({ page, request, context }) => {
  await create(page.request, 'blog/categories', BLOG_CATEGORY)
  for (const { collection, screen, body, noun, save, address, lists } of [
    {
      collection: 'products',
      screen: 'products',
      body: { name: 'Withheld', category: 'Minerals' },
      noun: 'Product',
      save: 'Save Product',
      address: '/product/withheld',
      lists: ['/products', '/api/products', '/api/suggestions?search=withh', '/sitemap.xml'],
    },
    {
      collection: 'blog/posts',
      screen: 'blog-posts',
      body: { ...POST, title: 'Withheld' },
      noun: 'Blog post',
      save: 'Save Post',
      address: '/blog/post/withheld',
      lists: ['/blog', '/api/blog/posts', '/feed.xml', '/sitemap.xml'],
    },
  ]) {
    const listsThatShowIt = async () => {
      const texts = await Promise.all(lists.map((path) => visit(request, path)))
      return lists.filter((_, index) => /withheld/i.test(texts[index] ?? ''))
    }
    const { id } = await create(page.request, collection, { ...body, isPublished: false })
    expect(await listsThatShowIt()).toEqual([])
    expect((await page.request.get(address)).status(), 'the public address, to staff too').toBe(404)
    expect(await read(page.request, `/api/admin/${collection}`)).toMatchObject([{ id, isPublished: false }])

    await open(page, `/admin/${screen}`)
    await expect(page.getByRole('rowheader')).toContainText('Unpublished')
    await link(page, 'Edit Withheld').click()
    const [preview] = await Promise.all([context.waitForEvent('page'), link(page, 'Preview').click()])
    await expect(title(preview)).toHaveText('Withheld')
    await expect(preview.getByText('This is not published: visitors cannot see it.')).toBeVisible()
    await expect(preview.locator('meta[name=robots]')).toHaveAttribute('content', 'noindex, nofollow')
    await preview.close()

    await field(page, 'Published').check()
    await press(page, save)
    await expectMessage(page, `${noun} updated successfully`)
    expect(await listsThatShowIt()).toEqual(lists)
    expect(await visit(request, address)).toContain('Withheld')
    await page.request.delete(`/api/admin/${collection}/${id}`)
  }
})
