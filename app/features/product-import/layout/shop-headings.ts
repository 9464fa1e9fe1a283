import { headingKey, type Meaning, meaningsOf } from './headings'
import type { Shop } from './layout'

export const SHOPIFY_HANDLE = /^(url)?handle$/
const STRUCTURE = /^((url)?handle|parent|type|status|productcategory|(attribute|option)\d+(name|values?))$/
const WOOCOMMERCE_ONLY =
  /^(isfeatured|visibilityincatalog(ue)?|regularprice|taxstatus|instock|parent|attribute1name)$/

export function detectShop(headings: string[]): Shop | null {
  const keys = headings.map(headingKey)
  if (keys.includes('title') && keys.some((key) => SHOPIFY_HANDLE.test(key))) return 'shopify'
  const signs = keys.filter((key) => WOOCOMMERCE_ONLY.test(key)).length
  const basics = ['type', 'sku', 'categories'].filter((key) => keys.includes(key)).length
  return keys.includes('name') && (basics === 3 || (basics > 0 && signs > 0 && basics + signs >= 3))
    ? 'woocommerce'
    : null
}

export function isShopStructure(heading: string): boolean {
  return STRUCTURE.test(headingKey(heading))
}

/** Shops give some common words a meaning of their own. */
export function meaningsInShop(heading: string, shop: Shop | null): Meaning[] {
  if (!shop) return meaningsOf(heading)
  const key = headingKey(heading)
  // WooCommerce's Type is "simple" or "variable". Shopify's is the owner's own category, and its
  // Product Category comes from a general list.
  if (key === 'type') return shop === 'shopify' ? [{ field: 'category', rank: 0 }] : []
  if (key === 'productcategory') return [{ field: 'category', rank: 1 }]
  if (key.includes('metafields')) return []
  return meaningsOf(heading)
}
