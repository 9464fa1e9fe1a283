import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import type { APIRequestContext } from '@playwright/test'

export function fixturePath(name: string) {
  return fileURLToPath(new URL(`../../app/features/product-import/fixtures/${name}`, import.meta.url))
}

export function fileOf(content: string | Uint8Array, name = 'products.csv') {
  return { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) }
}

export function fixture(name: string) {
  return fileOf(readFileSync(fixturePath(name)), name)
}

export function numberedRows(count: number) {
  return fileOf(
    ['Code,Name', ...Array.from({ length: count }, (_, at) => `C${at + 1},Item ${at + 1}`)].join('\n'),
  )
}

export async function importFile(admin: APIRequestContext, file: ReturnType<typeof fileOf>, query = '') {
  const response = await admin.post(`/api/admin/products/import${query}`, { multipart: { file }, timeout: 0 })
  return { status: response.status(), ...(await response.json()) }
}

/** The public products, by name. */
export async function listed(request: APIRequestContext) {
  return (await request.get('/api/products')).json()
}
