// The chat's cookie holds a random key for the browser, and our signature of that key.
import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto'
import { findCurrentVisitor, type Visitor } from '~/features/chat/visitors.server'
import { DAY_MS } from '~/lib/dates'
import { cookieSecret, plainCookie, readCookie, signedCookie } from './cookies.server'

const VISITOR_COOKIE = 'roost_visitor'
// The default privacy policy states this lifetime.
const LIFETIME_MS = 180 * DAY_MS

export function newBrowserKey(): string {
  return randomBytes(18).toString('base64url')
}

export function visitorCookie(browserKey: string): Promise<string> {
  return signedCookie(VISITOR_COOKIE, LIFETIME_MS).serialize(browserKey)
}

/** Browsers still hold cookies from version 0.1, which are `key.signature` in base64url. */
async function readOlderFormat(cookies: string): Promise<string | undefined> {
  const value = await readCookie(plainCookie(VISITOR_COOKIE, LIFETIME_MS), cookies)
  const [, key, signature] = /^([\w-]{24})\.([\w-]{43})$/.exec(value ?? '') ?? []
  if (!key || !signature) return undefined
  const expected = createHmac('sha256', cookieSecret()).update(key).digest('base64url')
  return timingSafeEqual(Buffer.from(signature), Buffer.from(expected)) ? key : undefined
}

/** Gives undefined unless the request has a cookie that we signed. */
export async function browserKeyOf(request: Request): Promise<string | undefined> {
  const cookies = request.headers.get('Cookie')
  if (!cookies) return undefined
  return (await readCookie(signedCookie(VISITOR_COOKIE, LIFETIME_MS), cookies)) ?? readOlderFormat(cookies)
}

export async function visitorOf(request: Request): Promise<Visitor | undefined> {
  return findCurrentVisitor(await browserKeyOf(request))
}
