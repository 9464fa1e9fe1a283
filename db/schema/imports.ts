import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { products } from './catalogue'

/** Holds one row: the last import that changed something. */
export const productImports = sqliteTable('product_imports', {
  id: integer().primaryKey({ autoIncrement: true }),
  fileName: text().notNull(),
  importedAt: text().notNull(),
  created: integer().notNull(),
  updated: integer().notNull(),
  newCategoryIds: text({ mode: 'json' }).$type<number[]>().notNull(),
  undoneAt: text(),
})

/** What that import wrote, in order. After an undo, the products that were left alone remain. */
export const importedProducts = sqliteTable(
  'imported_products',
  {
    id: integer().primaryKey(),
    productId: integer()
      .notNull()
      .references(() => products.id, { onDelete: 'cascade' }),
    // As the import left it; any other means that the product was edited since.
    revision: integer().notNull(),
    // JSON of what an update replaced; null for a new product.
    replaced: text(),
  },
  (table) => [index('imported_products_product').on(table.productId)],
)

export type ProductImportRow = typeof productImports.$inferSelect
