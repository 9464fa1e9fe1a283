import { SESSION_MS } from '~/features/auth/sessions.server'
import { cookieHeader, readCookie } from './cookies.server'

export const SESSION_COOKIE = 'roost_session'

export function sessionToken(cookies: string | null | undefined): string | undefined {
  return readCookie(cookies, SESSION_COOKIE)
}

export function sessionCookie(token: string): string {
  return cookieHeader(SESSION_COOKIE, token, SESSION_MS / 1000)
}
