import { readFileSync } from 'node:fs'
import { ADMIN_PASSWORD, Roost } from '../../e2e/support/roost'

/** Yields a line for each thing that it has shown, and throws at the first that does not hold. */
export type Check = () => AsyncIterable<string>

export const NO_RATE_LIMITS = { RATE_LIMIT_FACTOR: '1000000' }

export async function* withRoost(
  settings: Record<string, string>,
  use: (roost: Roost) => AsyncIterable<string>,
): AsyncIterable<string> {
  const roost = new Roost(settings)
  try {
    yield* use(await roost.start())
  } finally {
    await roost.remove()
  }
}

export function postJson(
  url: string,
  body: unknown,
  headers: Record<string, string> = {},
): Promise<Response> {
  return fetch(url, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...headers },
    body: JSON.stringify(body),
  })
}

export function enquiry(message: string): Record<string, string> {
  return { name: 'Sample Farm', email: 'farm@example.com', phone: '9000000000', subject: 'other', message }
}

export function cookiesOf(response: Response): string {
  return response.headers
    .getSetCookie()
    .map((line) => line.split(';')[0])
    .join('; ')
}

export async function signIn(roost: Roost): Promise<string> {
  const body = new URLSearchParams({ username: 'admin', password: ADMIN_PASSWORD })
  return cookiesOf(await fetch(`${roost.url}/admin?quiet=1`, { method: 'POST', body, redirect: 'manual' }))
}

export function residentMb(roost: Roost): number {
  return Math.round(
    Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${roost.pid}/status`, 'utf8'))?.[1]) / 1024,
  )
}

export async function inParallel(count: number, work: (index: number) => Promise<unknown>): Promise<void> {
  await Promise.all(Array.from({ length: count }, (_, index) => work(index)))
}
