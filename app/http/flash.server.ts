import { json, redirect, type TypedResponse } from '@remix-run/node'
import { z } from 'zod/v4'
import type { Flash } from '~/ui/admin/flash-message'
import { cookieHeader, readCookie } from './cookies.server'

const FLASH_COOKIE = 'roost_flash'
// Browsers drop a cookie over 4 KB, and one Telugu letter takes nine bytes in it.
const MAX_TEXT = 400

const flashSchema = z.object({
  kind: z.enum(['success', 'error']),
  title: z.string(),
  text: z.string(),
  warning: z.string().optional(),
})

/** Redirects, and has the next admin screen show the message. */
export function redirectWithFlash(
  path: string,
  flash: Partial<Flash> & { text: string },
  cookies: string[] = [],
): TypedResponse<never> {
  const value = JSON.stringify({
    kind: 'success',
    title: 'Success',
    ...flash,
    text: flash.text.slice(0, MAX_TEXT),
  })
  const headers = [cookieHeader(FLASH_COOKIE, value, 60), ...cookies].map((cookie): [string, string] => [
    'Set-Cookie',
    cookie,
  ])
  return redirect(path, { status: 303, headers })
}

function parseFlash(value: string): Flash | null {
  try {
    return flashSchema.parse(JSON.parse(value))
  } catch {
    return null
  }
}

/** A loader's answer with the waiting message, which is shown once. */
export function withFlash<Data extends object>(
  request: Request,
  data: Data,
): TypedResponse<Data & { flash: Flash | null }> {
  const value = readCookie(request.headers.get('Cookie'), FLASH_COOKIE)
  if (!value) return json({ ...data, flash: null })
  return json(
    { ...data, flash: parseFlash(value) },
    { headers: { 'Set-Cookie': cookieHeader(FLASH_COOKIE, '', 0) } },
  )
}
