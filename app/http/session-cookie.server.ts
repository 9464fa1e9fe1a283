// The session cookie needs no signature: its value is a random token that the database must know.
import { SESSION_MS } from '~/features/auth/sessions.server'
import { plainCookie, readCookie } from './cookies.server'

export const SESSION_COOKIE = 'roost_session'

export function sessionToken(cookies: string | null | undefined): Promise<string | undefined> {
  return readCookie(plainCookie(SESSION_COOKIE, SESSION_MS), cookies)
}

/** Gives the token behind an admin request, or an empty one, which matches no session. */
export async function sessionTokenOf(request: Request): Promise<string> {
  return (await sessionToken(request.headers.get('Cookie'))) ?? ''
}

export function sessionCookie(token: string): Promise<string> {
  return plainCookie(SESSION_COOKIE, SESSION_MS).serialize(token)
}

export function endedSessionCookie(): Promise<string> {
  return plainCookie(SESSION_COOKIE, 0).serialize('')
}
