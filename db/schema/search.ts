import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'

/** Product searches that found nothing. It has no freshness trigger: no public page shows it. */
export const missedSearches = sqliteTable('missed_searches', {
  // Folded, so that letter case and spacing do not split a count.
  key: text().primaryKey(),
  text: text().notNull(),
  count: integer().notNull(),
  lastSearchedAt: text().notNull(),
})

export type MissedSearch = typeof missedSearches.$inferSelect
