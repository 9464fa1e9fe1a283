import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { editableColumns } from './columns'

export const testimonials = sqliteTable('testimonials', {
  ...editableColumns,
  name: text().notNull(),
  position: text().notNull(),
  content: text().notNull(),
  rating: integer().notNull().default(5),
  avatarUrl: text(),
  deletedAt: text(),
})

export type TestimonialRow = typeof testimonials.$inferSelect
