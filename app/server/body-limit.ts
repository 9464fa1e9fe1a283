import type { IncomingMessage } from 'node:http'
import { MAX_FILE_BYTES, TOO_LARGE } from '~/features/media/media'
import { TOO_MANY_BYTES } from '~/features/product-import/reading/refusal'
import { isAdminPath } from './admin-guard'
import { isRead, type Middleware, routedPath } from './middleware'
import { refuse } from './refuse'

type BodyLimit = { bytes: number; seconds: number; message: string }

const PUBLIC_BODY: BodyLimit = {
  bytes: 64 * 1024,
  seconds: 30,
  message: 'The request is too large. The limit is 64 KB.',
}

const ADMIN_BODY: BodyLimit = {
  bytes: 2 * 1024 * 1024,
  seconds: 120,
  message: 'The request is too large. The limit is 2 MB.',
}

const UPLOAD_BODY: BodyLimit = {
  // The file, and room for the form around it; the route holds the file itself to its limit.
  bytes: MAX_FILE_BYTES + PUBLIC_BODY.bytes,
  seconds: 280,
  message: TOO_LARGE,
}

const UPLOAD_PATHS = new Set(['/admin/media', '/api/admin/media', '/api/admin/upload'])
const IMPORT_PATHS = new Set(['/admin/products/import', '/api/admin/products/import'])

function limitFor(request: IncomingMessage): BodyLimit {
  const path = routedPath(request)
  if (UPLOAD_PATHS.has(path)) return UPLOAD_BODY
  if (IMPORT_PATHS.has(path)) return { ...UPLOAD_BODY, message: TOO_MANY_BYTES }
  const isPlainLogin = path === '/admin' && !request.url?.includes('resume=')
  return isAdminPath(path) && !isPlainLogin ? ADMIN_BODY : PUBLIC_BODY
}

type Outcome = 'whole' | 'too large' | 'too slow'

/** Waits for the whole body and puts it back on the stream, so that no route meets a slow or endless one. */
function holdBody(request: IncomingMessage, limit: BodyLimit, done: (outcome: Outcome) => void): void {
  const chunks: Buffer[] = []
  let size = 0
  const timer = setTimeout(() => finish('too slow'), limit.seconds * 1000)
  request.once('close', () => clearTimeout(timer))

  function finish(outcome: Outcome): void {
    clearTimeout(timer)
    request.off('readable', take)
    if (outcome === 'whole' && size > 0) request.unshift(Buffer.concat(chunks))
    chunks.length = 0
    done(outcome)
  }

  function take(): void {
    // Never reads an empty buffer, which would end the stream before the route is listening.
    while (request.readableLength > 0) {
      const chunk = request.read() as Buffer
      chunks.push(chunk)
      size += chunk.length
    }
    if (size > limit.bytes) finish('too large')
    else if (request.complete) finish('whole')
  }

  setImmediate(() => (request.complete ? take() : request.on('readable', take)))
}

export const limitBody: Middleware = (request, response, next) => {
  if (isRead(request)) return next()
  const limit = limitFor(request)
  if (Number(request.headers['content-length']) > limit.bytes)
    return refuse(request, response, 413, limit.message)

  holdBody(request, limit, (outcome) => {
    if (outcome === 'whole') next()
    else if (outcome === 'too large') refuse(request, response, 413, limit.message)
    else refuse(request, response, 408, `The request took more than ${limit.seconds} seconds to arrive.`)
  })
}
