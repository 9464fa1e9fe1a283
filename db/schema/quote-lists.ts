import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { enquiries, itemColumns } from './enquiries'

/** A visitor's list is kept here, because 50 lines of Telugu do not fit in a cookie. */
export const quoteLists = sqliteTable(
  'quote_lists',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    // Only the hash of the cookie's key is stored, so that a copy of the database opens nobody's list.
    keyHash: text().notNull().unique('quote_lists_key'),
    updatedAt: text().notNull(),
  },
  (table) => [index('quote_lists_updated').on(table.updatedAt)],
)

export const quoteListLines = sqliteTable(
  'quote_list_lines',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    listId: integer()
      .notNull()
      .references(() => quoteLists.id, { onDelete: 'cascade' }),
    ...itemColumns,
    // This tells a line that the buyer wrote from one whose product has been deleted for good.
    isFreeText: integer({ mode: 'boolean' }).notNull(),
    // A sent line is kept with its enquiry's id, so that sending it again makes no second enquiry.
    enquiryId: integer().references(() => enquiries.id, { onDelete: 'cascade' }),
  },
  (table) => [
    index('quote_list_lines_list').on(table.listId, table.enquiryId),
    index('quote_list_lines_product').on(table.productId),
    index('quote_list_lines_enquiry').on(table.enquiryId),
  ],
)
