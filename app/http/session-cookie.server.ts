import { parse, serialize } from 'cookie'
import { SESSION_MS } from '~/features/auth/sessions.server'
import { settings } from '~/server/settings.server'

export const SESSION_COOKIE = 'roost_session'

/** An empty value removes the cookie. */
export function cookieHeader(name: string, value: string, seconds: number): string {
  return serialize(name, value, {
    path: '/',
    httpOnly: true,
    sameSite: 'lax',
    secure: settings().isHttps,
    maxAge: value ? seconds : 0,
  })
}

export function readCookie(cookies: string | null | undefined, name: string): string | undefined {
  return parse(cookies ?? '')[name]
}

export function sessionToken(cookies: string | null | undefined): string | undefined {
  return readCookie(cookies, SESSION_COOKIE)
}

export function sessionCookie(token: string): string {
  return cookieHeader(SESSION_COOKIE, token, SESSION_MS / 1000)
}
