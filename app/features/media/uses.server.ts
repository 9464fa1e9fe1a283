import { type Column, or, type SQL, sql } from 'drizzle-orm'
import { db } from '~db/connection'
import { posts } from '~db/schema/blog'
import { productCategories, products } from '~db/schema/catalogue'
import { preferences } from '~db/schema/preferences'
import { testimonials } from '~db/schema/testimonials'
import type { FileUse } from './media'

const RECORDS = [
  {
    noun: 'Product',
    screen: 'products',
    table: products,
    name: products.name,
    columns: [products.imageUrl, products.datasheetUrl, products.description],
  },
  {
    noun: 'Product category',
    screen: 'product-categories',
    table: productCategories,
    name: productCategories.name,
    columns: [productCategories.imageUrl],
  },
  {
    noun: 'Blog post',
    screen: 'blog-posts',
    table: posts,
    name: posts.title,
    columns: [posts.imageUrl, posts.authorImageUrl, posts.content],
  },
  {
    noun: 'Testimonial',
    screen: 'testimonials',
    table: testimonials,
    name: testimonials.name,
    columns: [testimonials.avatarUrl],
  },
]

const SEO_SETTINGS = { noun: 'SEO settings', path: '/admin/seo-settings' }
const COMPANY_PROFILE = { noun: 'Company profile', path: '/admin/company-profile' }
const LEGAL_TEXTS = { ...COMPANY_PROFILE, path: '/admin/company-profile?tab=legal' }

const SETTING_FIELDS: Record<string, FileUse> = {
  siteLogo: { ...SEO_SETTINGS, name: 'Site Logo' },
  favicon: { ...SEO_SETTINGS, name: 'Favicon' },
  ogImage: { ...SEO_SETTINGS, name: 'Share Image' },
  privacyPolicy: { ...LEGAL_TEXTS, name: 'Privacy Policy' },
  termsOfService: { ...LEGAL_TEXTS, name: 'Terms of Service' },
}

function mentions(columns: Column[], text: string): SQL | undefined {
  return or(...columns.map((column) => sql`instr(${column}, ${text}) > 0`))
}

function usesInRecords(text: string): FileUse[] {
  return RECORDS.flatMap(({ noun, screen, table, name, columns }) => {
    const deletedAt = 'deletedAt' in table ? table.deletedAt : sql<null>`null`
    const rows = db()
      .select({ id: table.id, name, deletedAt })
      .from(table)
      .where(mentions(columns, text))
      .all()
    return rows.map((row) =>
      row.deletedAt
        ? { noun: `${noun} in the Trash`, name: row.name, path: '/admin/trash' }
        : { noun, name: row.name, path: `/admin/${screen}?edit=${row.id}` },
    )
  })
}

function usesInSettings(text: string): FileUse[] {
  const documents = db()
    .select()
    .from(preferences)
    .where(mentions([preferences.value], text))
    .all()
  return documents.flatMap(({ key, value }) => {
    const elsewhere = { ...(key === 'company' ? COMPANY_PROFILE : SEO_SETTINGS), name: 'Other texts' }
    const uses = Object.entries(value)
      .filter(([, content]) => JSON.stringify(content).includes(text))
      .map(([field]) => SETTING_FIELDS[field] ?? elsewhere)
    return [...new Set(uses)]
  })
}

/** Drafts and the Trash count, since they may come back. */
export function findUses(url: string): FileUse[] {
  // Without its ending, the address also matches an image's copies.
  const text = url.replace(/\w+$/, '')
  return [...usesInRecords(text), ...usesInSettings(text)]
}
