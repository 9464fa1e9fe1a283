// These functions decide whether two posts are the same request.
import { createHash, createHmac } from 'node:crypto'
import { findSessionStaff } from '~/features/auth/sessions.server'
import { clientAddress } from '~/http/client-address.server'
import { cookieSecret } from '~/http/cookies.server'
import { peekAtForm } from '~/http/form.server'
import { listKeyOf } from '~/http/quote-list.server'
import { sessionTokenOf } from '~/http/session-cookie.server'
import { browserKeyOf } from '~/http/visitor-cookie.server'
import { hashOf } from '~/lib/hash.server'
import { KEY_FIELD, KEY_HEADER, RENEWS_KEY_FIELD } from '~/lib/request-key'

/** A shorter key could be guessed or chosen by two strangers, so it counts only from one address. */
const MIN_UNGUESSABLE_KEY_LENGTH = 20

export type KeyedPost = {
  key: string
  /** This is set if the key came in a form's field rather than in the header. */
  form?: FormData
  /** This is a hash of what was sent. */
  content: string
}

async function hashOfForm(form: FormData): Promise<string> {
  const hash = createHash('sha256')
  for (const [name, value] of form) {
    if (name === RENEWS_KEY_FIELD) continue
    hash.update(JSON.stringify([name, typeof value === 'string' ? value : value.name]))
    if (typeof value !== 'string') hash.update(new Uint8Array(await value.arrayBuffer()))
  }
  return hash.digest('base64url')
}

/** A form is hashed by its fields, because a multipart body has a new boundary each time. */
export async function readKeyedPost(request: Request): Promise<KeyedPost | undefined> {
  const header = request.headers.get(KEY_HEADER)
  const isForm = /^(application\/x-www-form-urlencoded|multipart\/form-data)/i.test(
    request.headers.get('Content-Type') ?? '',
  )
  // A form that cannot be read is left to its route, which has the better message.
  const form = isForm ? await peekAtForm(request).catch(() => undefined) : undefined
  if (header && form) return { key: header, content: await hashOfForm(form) }
  if (header && !request.bodyUsed) return { key: header, content: hashOf(await request.clone().text()) }
  const key = form?.get(KEY_FIELD)
  return form && key && typeof key === 'string' ? { key, form, content: await hashOfForm(form) } : undefined
}

export const isAdminRoute = (path: string): boolean => /^(\/api)?\/admin\//.test(path)

/**
 * Gives the identity that the route at `path` acts for, or undefined for a stranger. Staff are known by their
 * account, because they may have to sign in again between two tries.
 */
export async function callerOf(request: Request, path: string): Promise<string | undefined> {
  if (isAdminRoute(path)) return findSessionStaff(await sessionTokenOf(request))?.id.toString()
  if (/^(\/api)?\/(chat|assistant)\b/.test(path)) return browserKeyOf(request)
  return path.endsWith('/quote-list') ? listKeyOf(request) : undefined
}

/**
 * Gives the secret that finds and decrypts a post's answer. A phone's address may change between tries, so a
 * stranger is known by sending the same key and the same content from the same kind of browser.
 */
export function secretOf(
  request: Request,
  path: string,
  post: KeyedPost,
  caller: string | undefined,
): Buffer {
  const { key, form, content } = post
  const { pathname, search } = new URL(request.url)
  const stranger = [
    request.headers.get('User-Agent'),
    key.length < MIN_UNGUESSABLE_KEY_LENGTH && clientAddress(request),
  ]
  // A public form that was changed goes to its route again, so that nothing typed since is lost.
  const countsContent = caller === undefined || (form !== undefined && !isAdminRoute(path))
  return createHmac('sha256', cookieSecret())
    .update(JSON.stringify([caller ?? stranger, pathname + search, key, countsContent && content]))
    .digest()
}
