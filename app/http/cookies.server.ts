import { randomBytes } from 'node:crypto'
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Cookie, type CookieOptions, createCookie } from '@remix-run/node'
import { COOKIE_SECRET_FILE } from '~/lib/data-folder.server'
import { settings } from '~/lib/settings.server'

let kept: { dataDir: string; secret: string } | undefined

function readOrMakeSecret(): string {
  const file = join(settings().dataDir, COOKIE_SECRET_FILE)
  const stored = existsSync(file) ? readFileSync(file, 'utf8').trim() : ''
  if (stored) return stored
  const made = randomBytes(32).toString('base64url')
  // The file is renamed into place, so that a crash or a backup never meets half a secret.
  writeFileSync(`${file}.new`, made, { mode: 0o600, flush: true })
  renameSync(`${file}.new`, file)
  return made
}

export function cookieSecret(): string {
  const { dataDir } = settings()
  if (kept?.dataDir !== dataDir) kept = { dataDir, secret: readOrMakeSecret() }
  return kept.secret
}

// Cookies are created on use, because the settings are not read when a module is imported.
function attributes(lifetimeMs: number): CookieOptions {
  return { httpOnly: true, sameSite: 'lax', secure: settings().isHttps, maxAge: lifetimeMs / 1000 }
}

export function signedCookie(name: string, lifetimeMs: number): Cookie {
  return createCookie(name, { ...attributes(lifetimeMs), secrets: [cookieSecret()] })
}

/** This cookie holds a URL-safe string as it is, where Remix would wrap it in JSON and base64. */
export function plainCookie(name: string, lifetimeMs: number): Cookie {
  return createCookie(name, {
    ...attributes(lifetimeMs),
    encode: (wrapped: string) => wrapped && (JSON.parse(atob(wrapped)) as string),
    decode: (value: string) => btoa(JSON.stringify(value)),
  })
}

/** Remix gives null for a missing cookie and an empty object for one that it cannot decode. */
export async function readCookie(
  cookie: Cookie,
  header: string | null | undefined,
): Promise<string | undefined> {
  const value: unknown = await cookie.parse(header ?? null)
  return typeof value === 'string' && value !== '' ? value : undefined
}
