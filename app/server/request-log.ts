import { type Middleware, rawPath } from './middleware'

const MAX_PATH_LENGTH = 200
// A write for each line would cost as much as sending a cached page.
const FLUSH_AFTER_MS = 100
// Lines that wait longer are moved about by the garbage collector.
const FLUSH_AT_LENGTH = 8192

let unwritten = ''
const clock = { ms: 0, text: '' }

function flush(): void {
  if (unwritten) process.stdout.write(unwritten)
  unwritten = ''
}

function addLine(ms: number, line: string): void {
  if (!unwritten) setTimeout(flush, FLUSH_AFTER_MS).unref()
  if (clock.ms !== ms) Object.assign(clock, { ms, text: new Date(ms).toISOString() })
  unwritten += `${clock.text} ${line}\n`
  if (unwritten.length >= FLUSH_AT_LENGTH) flush()
}

process.once('exit', flush)
// The site must outlive whatever reads its log.
process.stdout.on('error', () => undefined)

/** One line a request. The query string, the client's address and the body can identify a person, and stay out. */
export const logRequest: Middleware = (request, response, next) => {
  const startedAt = Date.now()
  const path = rawPath(request).slice(0, MAX_PATH_LENGTH)
  response.on('close', () => {
    const endedAt = Date.now()
    const status = response.headersSent ? response.statusCode : 'aborted'
    addLine(endedAt, `${request.method} ${path} ${status} ${endedAt - startedAt}ms`)
  })
  next()
}
