import { test } from '../support/admin'
import { link, NO_CONTENT, SCRIPT_MODES } from '../support/screens'
import {
  confirmDelete,
  expectEmptySearch,
  expectMessage,
  field,
  fill,
  POST,
  openFromGroup,
  press,
  read,
  visit,
} from '../support/staff'
import { expect, open } from '../support/test'

for (const { mode, javaScriptEnabled } of SCRIPT_MODES) {
  test.describe(mode, () => {
    test.use({ javaScriptEnabled, settings: NO_CONTENT })

    test('a new site gets its first category and post, and loses them again', async ({ page, request }) => {
      await open(page, '/admin/dashboard')
      await link(page, 'Write New Blog Post').click()
      await link(page, 'Add one first').click()
      await fill(page, { Name: 'Housing', Description: 'Sheds and litter.' })
      await press(page, 'Save Category')
      await expectMessage(page, 'Category created successfully')
      await link(page, 'Edit Housing').click()
      await fill(page, { Name: 'Sheds' })
      await press(page, 'Save Category')
      await expectMessage(page, 'Category updated successfully')
      await expect(page.getByRole('row', { name: 'Sheds' })).toContainText(/Sheds and litter.*housing/)

      await link(page, 'Blog Posts').click()
      await expect(page.locator('.empty-state h2')).toHaveText('No blog posts found.')
      await link(page, 'Add New Post').click()
      await expect(field(page, 'Author')).toHaveValue('Roost Poultry Healthcare')
      await fill(page, {
        Title: POST.title,
        Excerpt: POST.excerpt,
        Author: POST.author,
        Tags: 'Litter, , Water',
      })
      if (!javaScriptEnabled)
        await fill(page, { Content: '<p>Rake it <b>daily</b>.</p><script>x()</script>' })
      await press(page, 'Save Post')
      await expectMessage(page, 'Featured image is required')
      await fill(page, { 'Featured Image': POST.imageUrl })
      await press(page, 'Save Post')
      await expectMessage(page, 'Blog post created successfully')
      await expect(page).toHaveURL('/admin/blog-posts')
      const created = await read(request, '/api/blog/post/wet-litter')
      expect(created).toMatchObject({ ...POST, category: 'Sheds', tags: ['Litter', 'Water'] })
      if (!javaScriptEnabled) expect(created.content).toMatch(/^<p>Rake it <(b|strong)>daily<\/\1>.<\/p>$/)

      await link(page, 'Edit Wet Litter').click()
      await fill(page, { Title: 'Caked Litter' })
      await press(page, 'Save Post')
      await expectMessage(page, 'Blog post updated successfully')
      expect(await read(request, '/api/blog/post/wet-litter')).toEqual({
        ...created,
        ...{ title: 'Caked Litter', revision: 2, updatedAt: expect.any(String) },
      })
      expect(await visit(request, '/blog/housing')).toContain('Caked Litter')

      await confirmDelete(page, 'Delete Caked Litter', 'Are you sure you want to delete this blog post?')
      await expectMessage(page, 'Blog post deleted successfully')
      await expectEmptySearch(page, 'No blog posts found.')
      await openFromGroup(page, 'Stored Data', 'Trash')
      await confirmDelete(
        page,
        'Delete for Good Caked Litter',
        'Are you sure you want to delete this for good? It cannot be restored.',
      )
      await expectMessage(page, 'Deleted for good')
      await link(page, 'Blog Categories').click()
      await confirmDelete(page, 'Delete Sheds', 'Are you sure you want to delete this category?')
      await expectMessage(page, 'Category deleted successfully')
      await expectEmptySearch(page, 'No categories found.')
      expect(await visit(request, '/blog')).not.toMatch(/Caked Litter|Sheds/)
    })
  })
}
