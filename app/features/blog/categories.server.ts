import { eq, sql } from 'drizzle-orm'
import { db } from '~db/connection'
import { blogCategories } from '~db/schema/blog'
import type { BlogCategory } from './post'

const { id, name, slug, description } = blogCategories
const categoryColumns = { id, name, slug, description }

export function listBlogCategories(): BlogCategory[] {
  return db()
    .select(categoryColumns)
    .from(blogCategories)
    .orderBy(sql`${name} collate nocase`)
    .all()
}

export function findBlogCategoryBySlug(wanted: string): BlogCategory | undefined {
  return db().select(categoryColumns).from(blogCategories).where(eq(slug, wanted)).get()
}
