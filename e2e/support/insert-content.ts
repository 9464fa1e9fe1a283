// Writes straight to the SQLite file, as another process would, and past any tidying of input.
import type { Roost } from './roost'

type Row = Record<string, unknown>

const TIME = '2026-01-15T06:00:00.000Z'

function insert(roost: Roost, table: string, fields: Row) {
  const row = { created_at: TIME, updated_at: TIME, ...fields }
  const values = Object.values(row).map((value: unknown) =>
    value && typeof value === 'object' ? JSON.stringify(value) : value,
  )
  const statement = `insert into ${table} (${Object.keys(row)}) values (${values.map(() => '?')}) returning id`
  return roost.sql(statement, ...values)[0].id as number
}

export function insertCategory(roost: Roost, slug: string, fields: Row = {}) {
  const defaults = { name: slug, description: '', bg_color: '#ffffff', text_color: '#000000' }
  return insert(roost, 'product_categories', { slug, ...defaults, ...fields })
}

/** A dewormer with nothing but a name, unless `fields` say otherwise. */
export function insertProduct(roost: Roost, slug: string, fields: Row = {}) {
  return insert(roost, 'products', {
    slug,
    name: slug,
    category_id: 1,
    short_description: '',
    description: '',
    features: [],
    specifications: [],
    usage: { instructions: '', dosage: [] },
    safety_info: { warning: '', precautions: [], storageInstructions: '' },
    ...fields,
  })
}

/** Dewormers named "Item 0001" and onwards. */
export function insertNumberedProducts(roost: Roost, count: number) {
  insertProduct(roost, 'item-0001', { name: 'Item 0001' })
  const copied =
    'category_id, short_description, description, features, specifications, usage, safety_info, created_at, updated_at'
  roost.sql(
    `with recursive numbers(n) as (select 2 union all select n + 1 from numbers where n < ?)
     insert into products (slug, name, ${copied})
     select printf('item-%04d', n), printf('Item %04d', n), ${copied} from numbers, products where slug = 'item-0001'`,
    count,
  )
}

export function insertBlogCategory(roost: Roost, slug: string, fields: Row = {}) {
  return insert(roost, 'blog_categories', { slug, name: slug, description: '', ...fields })
}

export function insertPost(roost: Roost, slug: string, fields: Row & { category_id: number }) {
  return insert(roost, 'posts', {
    slug,
    title: slug,
    excerpt: 'An excerpt.',
    content: '<p>The text.</p>',
    image_url: '/images/placeholder-article.svg',
    author: 'Technical team',
    tags: [],
    published_at: TIME,
    ...fields,
  })
}

export function insertTestimonial(roost: Roost, fields: Row) {
  return insert(roost, 'testimonials', {
    name: 'Sample farm',
    position: 'Owner',
    content: 'Good.',
    ...fields,
  })
}

export function setPreference(roost: Roost, key: string, value: Row) {
  roost.sql('insert or replace into preferences (key, value) values (?, ?)', key, JSON.stringify(value))
}
