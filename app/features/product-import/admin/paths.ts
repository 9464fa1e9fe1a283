export const PRODUCTS_PATH = '/admin/products'
export const IMPORT_PATH = `${PRODUCTS_PATH}/import`

export function downloadPath(what: 'export' | 'template', format: 'xlsx' | 'csv'): string {
  return `/api/admin/products/${what}?format=${format}`
}
