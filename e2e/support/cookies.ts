// For scripts, which ask with `fetch` and so have no cookie jar.
import assert from 'node:assert/strict'
import { ADMIN_PASSWORD } from './roost'

export function cookiesOf(response: Response): string {
  return response.headers
    .getSetCookie()
    .map((line) => line.split(';')[0])
    .join('; ')
}

/** Signs in, and gives the Cookie header to send from then on. */
export async function adminCookie(siteUrl: string): Promise<string> {
  const body = new URLSearchParams({ username: 'admin', password: ADMIN_PASSWORD })
  const response = await fetch(`${siteUrl}/admin?quiet=1`, { method: 'POST', body, redirect: 'manual' })
  assert.equal(response.status, 303, 'sign-in')
  return cookiesOf(response)
}
