import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { editableColumns } from './columns'

export const blogCategories = sqliteTable('blog_categories', {
  ...editableColumns,
  slug: text().notNull().unique('blog_categories_slug'),
  name: text().notNull(),
  description: text().notNull(),
})

export const posts = sqliteTable(
  'posts',
  {
    ...editableColumns,
    slug: text().notNull().unique('posts_slug'),
    title: text().notNull(),
    excerpt: text().notNull(),
    // Sanitised before it is stored.
    content: text().notNull(),
    imageUrl: text().notNull(),
    author: text().notNull(),
    authorImageUrl: text(),
    categoryId: integer()
      .notNull()
      .references(() => blogCategories.id),
    categoryColor: text(),
    tags: text({ mode: 'json' }).$type<string[]>().notNull(),
    publishedAt: text().notNull(),
    isPublished: integer({ mode: 'boolean' }).notNull().default(true),
    // False for a draft that visitors have never seen, whose date is set when they first do.
    wasEverPublished: integer({ mode: 'boolean' }).notNull().default(true),
    deletedAt: text(),
  },
  (table) => [
    index('posts_listing').on(table.deletedAt, table.isPublished, table.publishedAt),
    index('posts_category').on(table.categoryId),
  ],
)

/** Addresses that a post had before its slug changed; they answer 301. */
export const formerPostSlugs = sqliteTable(
  'former_post_slugs',
  {
    slug: text().primaryKey(),
    recordId: integer()
      .notNull()
      .references(() => posts.id, { onDelete: 'cascade' }),
  },
  (table) => [index('former_post_slugs_record').on(table.recordId)],
)

export type PostRow = typeof posts.$inferSelect
export type BlogCategoryRow = typeof blogCategories.$inferSelect
