import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'

export const chatUsers = sqliteTable(
  'chat_users',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    name: text().notNull(),
    mobileNumber: text().notNull(),
    phoneKey: text().notNull().unique('chat_users_phone_key'),
    location: text().notNull(),
    firstVisitAt: text().notNull(),
    lastVisitAt: text().notNull(),
  },
  (table) => [index('chat_users_last_visit').on(table.lastVisitAt)],
)

export const chatMessages = sqliteTable(
  'chat_messages',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    userId: integer()
      .notNull()
      .references(() => chatUsers.id, { onDelete: 'cascade' }),
    role: text().$type<'user' | 'assistant'>().notNull(),
    content: text().notNull(),
    createdAt: text().notNull(),
  },
  (table) => [index('chat_messages_user').on(table.userId)],
)
