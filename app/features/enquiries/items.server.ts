import { and, type Column, eq, sql } from 'drizzle-orm'
import { findProduct, findProductByName, isPublic } from '~/features/catalogue/products.server'
import { InvalidError } from '~/lib/errors'
import { db, prepared } from '~db/connection'
import { products } from '~db/schema/catalogue'
import { enquiryItems } from '~db/schema/enquiries'
import { type EnquiryItem, freeItem, itemOf } from './enquiry-item'
import type { EnquiryInput, ItemInput } from './enquiry-schema'

const given = sql.placeholder

const anyProductBy = (column: Column) =>
  prepared(() => {
    const { id, name, code, packaging, make } = products
    return db()
      .select({ id, name, code, packaging, make })
      .from(products)
      .where(eq(column, given('value')))
      .prepare()
  })
const anyById = anyProductBy(products.id)
const anyBySlug = anyProductBy(products.slug)

const namesakes = prepared(() =>
  db()
    .select({ id: products.id })
    .from(products)
    .where(and(isPublic, sql`${products.name} = ${given('name')} collate nocase`))
    .limit(2)
    .prepare(),
)

const insertItem = prepared(() =>
  db()
    .insert(enquiryItems)
    .values({
      enquiryId: given('enquiryId'),
      productId: given('productId'),
      name: given('name'),
      code: given('code'),
      packaging: given('packaging'),
      make: given('make'),
      quantity: given('quantity'),
    })
    .prepare(),
)

/** A product that was hidden after the buyer saw it is still found, so that staff know what was wanted. */
function productItem(idOrSlug: string, quantity?: string | null): EnquiryItem | undefined {
  const statement = /^\d{1,15}$/.test(idOrSlug) ? anyById : anyBySlug
  const product = statement().get({ value: idOrSlug }) ?? findProduct(idOrSlug)
  return product && itemOf(product, quantity)
}

const nameIn = (subject?: string | null): string | undefined =>
  /^Quote Request: (.+)/.exec(subject ?? '')?.[1]

/** A quote sent to the API may name its product only in the subject. A name that several packs share gives no pack. */
function itemInSubject({ subject, quantity }: EnquiryInput): EnquiryItem | undefined {
  const name = nameIn(subject)
  const product = name ? findProductByName(name) : undefined
  if (!product) return undefined
  const isOnlyOne = namesakes().all({ name: product.name }).length === 1
  return isOnlyOne
    ? itemOf(product, quantity)
    : { ...freeItem(product.name, quantity), productId: product.id }
}

/** Copies each line's product as it is now. */
export function readItems(lines: ItemInput[]): EnquiryItem[] {
  return lines.map(({ product, text, quantity }, index) => {
    const item = product ? productItem(String(product), quantity) : undefined
    if (item) return item
    if (text) return freeItem(text, quantity)
    throw InvalidError.inField(
      `items.${index}.product`,
      `Line ${index + 1} names a product that we do not have. Send its name as text instead.`,
    )
  })
}

/** Gives every line of an enquiry: the one product that a form names, and then its list. */
export function itemsAskedFor(input: EnquiryInput): EnquiryItem[] {
  const { product, quantity, subject } = input
  const listed = readItems(input.items ?? [])
  const own = product
    ? productItem(product, quantity)
    : listed.length === 0
      ? itemInSubject(input)
      : undefined
  if (own) return listed.some(({ productId }) => productId === own.productId) ? listed : [own, ...listed]
  if (!quantity) return listed
  return [freeItem(nameIn(subject) ?? 'As in the message', quantity), ...listed]
}

export function insertItems(enquiryId: number, items: EnquiryItem[]): void {
  for (const item of items) insertItem().run({ ...item, enquiryId })
}

/** Selects an enquiry's items beside its own columns, so that a list of any length is one query. */
export const itemsColumn = sql`(
  select json_group_array(json_object('productId', item.product_id, 'name', item.name, 'code', item.code,
    'packaging', item.packaging, 'make', item.make, 'quantity', item.quantity) order by item.id)
  from enquiry_items item where item.enquiry_id = enquiries.id
)`.mapWith((json: string) => JSON.parse(json) as EnquiryItem[])
