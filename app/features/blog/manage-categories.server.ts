import { eq, sql } from 'drizzle-orm'
import { throwNotFound } from '~/lib/errors'
import { type Range, type Slice, sliceOf } from '~/lib/paging'
import { slugFor } from '~/lib/slug'
import { checkIsUnused, checkNameIsFree } from '~db/categories'
import { containsText } from '~db/conditions'
import { db, write } from '~db/connection'
import { freeSlug, nextRevision } from '~db/records'
import { blogCategories, type BlogCategoryRow, posts } from '~db/schema/blog'
import type { BlogCategoryChanges, BlogCategoryInput } from './blog-schema'

export function listStoredBlogCategories(search: string, range: Range): Slice<BlogCategoryRow> {
  const matches = containsText([blogCategories.name, blogCategories.description], search)
  return sliceOf(
    db()
      .select()
      .from(blogCategories)
      .where(matches)
      .orderBy(sql`${blogCategories.name} collate nocase`)
      .all(),
    range,
  )
}

export function findStoredBlogCategory(id: number): BlogCategoryRow | undefined {
  return db().select().from(blogCategories).where(eq(blogCategories.id, id)).get()
}

export function getStoredBlogCategory(id: number): BlogCategoryRow {
  return findStoredBlogCategory(id) ?? throwNotFound('Category')
}

export function createBlogCategory({ name, slug, description }: BlogCategoryInput): Promise<BlogCategoryRow> {
  return write(() => {
    checkNameIsFree(blogCategories, name)
    const values = { name, description, slug: freeSlug(blogCategories, slugFor(name, slug, 'category')) }
    return db().insert(blogCategories).values(values).returning().get()
  })
}

export function updateBlogCategory(
  id: number,
  { name, description, expectedRevision }: BlogCategoryChanges,
): Promise<BlogCategoryRow> {
  return write(() => {
    const revision = nextRevision(getStoredBlogCategory(id), expectedRevision)
    checkNameIsFree(blogCategories, name, id)
    return db()
      .update(blogCategories)
      .set({ ...revision, name, description })
      .where(eq(blogCategories.id, id))
      .returning()
      .get()
  })
}

export function deleteBlogCategory(id: number): Promise<void> {
  return write(() => {
    checkIsUnused(posts, getStoredBlogCategory(id).id, 'blog post')
    db().delete(blogCategories).where(eq(blogCategories.id, id)).run()
  })
}
