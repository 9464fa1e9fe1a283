import type { EnquiryItemRow } from '~db/schema/enquiries'

export const MAX_ITEMS = 50
export const MAX_ITEM_LENGTH = 500
export const MAX_QUANTITY_LENGTH = 60
// Browsers and WhatsApp refuse very long addresses, and staff have the whole list under the reference.
const MAX_ENCODED_LINES_LENGTH = 3000

/** An item is one line of an enquiry, as it was when asked. A line for something unlisted has no `productId`. */
export type EnquiryItem = Omit<EnquiryItemRow, 'id' | 'enquiryId'>

type Details = Pick<EnquiryItem, 'code' | 'packaging' | 'make'>

export function itemOf(
  { id, name, code, packaging, make }: Details & { id: number; name: string },
  quantity?: string | null,
): EnquiryItem {
  return { productId: id, name, code, packaging, make, quantity: quantity || null }
}

export function freeItem(name: string, quantity?: string | null): EnquiryItem {
  return { productId: null, name, code: null, packaging: null, make: null, quantity: quantity || null }
}

/** Two lines ask for the same product or, if neither names one of ours, have the same words. */
export function isSameItem(one: EnquiryItem, other: EnquiryItem): boolean {
  return one.productId === other.productId && (one.productId !== null || one.name === other.name)
}

export function itemDetails({ code, packaging, make }: Details): string {
  return [code, packaging, make].filter(Boolean).join(', ')
}

/** Writes an item as one line of plain text, such as "L-Lysine HCl (VT-113, 25 kg bag): 10 bags". */
export function itemText(item: EnquiryItem): string {
  const details = itemDetails(item)
  return `${item.name}${details && ` (${details})`}${item.quantity ? `: ${item.quantity}` : ''}`
}

export function numberedItems(items: EnquiryItem[]): string {
  return items.map((item, index) => `${index + 1}. ${itemText(item)}`).join('\n')
}

/** Writes a message for a WhatsApp or mail link: its opening, and as many of the lines as fit. */
export function withLines(opening: string, items: EnquiryItem[]): string {
  const lines: string[] = []
  for (const line of items.map(itemText)) {
    if (encodeURIComponent([...lines, line].join('\n')).length > MAX_ENCODED_LINES_LENGTH) break
    lines.push(line)
  }
  if (lines.length < items.length) lines.push(`and ${items.length - lines.length} more`)
  return [opening, ...lines].join('\n')
}
