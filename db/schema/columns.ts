import { integer, text } from 'drizzle-orm/sqlite-core'

const now = (): string => new Date().toISOString()

/** What every record that staff edit has. Times are ISO 8601 text in UTC. */
export const editableColumns = {
  // Never reused, so an old link or a script's stored id cannot reach another record.
  id: integer().primaryKey({ autoIncrement: true }),
  // Rises with each save; a form that carries an older one is told of the conflict.
  revision: integer().notNull().default(1),
  // Set on sample content until someone edits it.
  isSample: integer({ mode: 'boolean' }).notNull().default(false),
  createdAt: text().notNull().$defaultFn(now),
  updatedAt: text().notNull().$defaultFn(now),
}
