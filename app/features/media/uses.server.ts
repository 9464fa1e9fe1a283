import { type Column, or, type SQL, sql } from 'drizzle-orm'
import { ADMIN_PATHS, withQuery } from '~/lib/paths'
import { db } from '~db/connection'
import { posts } from '~db/schema/blog'
import { productCategories, products } from '~db/schema/catalogue'
import { guideEntries } from '~db/schema/guide'
import { preferences } from '~db/schema/preferences'
import { testimonials } from '~db/schema/testimonials'
import type { FileUse } from './media'

const RECORDS = [
  {
    noun: 'Product',
    screenPath: ADMIN_PATHS.products,
    table: products,
    name: products.name,
    columns: [products.imageUrl, products.datasheetUrl, products.documents, products.description],
  },
  {
    noun: 'Product category',
    screenPath: ADMIN_PATHS.productCategories,
    table: productCategories,
    name: productCategories.name,
    columns: [productCategories.imageUrl],
  },
  {
    noun: 'Blog post',
    screenPath: ADMIN_PATHS.blogPosts,
    table: posts,
    name: posts.title,
    columns: [posts.imageUrl, posts.authorImageUrl, posts.content],
  },
  {
    noun: 'Guide entry',
    screenPath: ADMIN_PATHS.guide,
    table: guideEntries,
    name: guideEntries.title,
    columns: [guideEntries.sources],
  },
  {
    noun: 'Testimonial',
    screenPath: ADMIN_PATHS.testimonials,
    table: testimonials,
    name: testimonials.name,
    columns: [testimonials.avatarUrl],
  },
]

const SEO_SETTINGS = { noun: 'SEO settings', path: ADMIN_PATHS.seoSettings }
const COMPANY_PROFILE = { noun: 'Company profile', path: ADMIN_PATHS.companyProfile }
const LEGAL_TEXTS = { ...COMPANY_PROFILE, path: withQuery(ADMIN_PATHS.companyProfile, { tab: 'legal' }) }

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
  return RECORDS.flatMap(({ noun, screenPath, table, name, columns }) => {
    const deletedAt = 'deletedAt' in table ? table.deletedAt : sql<null>`null`
    const rows = db()
      .select({ id: table.id, name, deletedAt })
      .from(table)
      .where(mentions(columns, text))
      .all()
    return rows.map((row) =>
      row.deletedAt
        ? { noun: `${noun} in the Trash`, name: row.name, path: ADMIN_PATHS.trash }
        : { noun, name: row.name, path: withQuery(screenPath, { edit: row.id }) },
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

/** Finds where a file is used. Drafts and records in the trash count, since they may come back. */
export function findUses(url: string): FileUse[] {
  // Without its extension, the address also matches an image's resized copies.
  const text = url.replace(/\w+$/, '')
  return [...usesInRecords(text), ...usesInSettings(text)]
}
