import { type Middleware, rawPath } from './middleware'

const MAX_PATH_LENGTH = 200

/** One line a request. The query string, the client's address and the body can identify a person, and stay out. */
export const logRequest: Middleware = (request, response, next) => {
  const startedAt = performance.now()
  const path = rawPath(request).slice(0, MAX_PATH_LENGTH)
  response.once('close', () => {
    const status = response.headersSent ? response.statusCode : 'aborted'
    const duration = Math.round(performance.now() - startedAt)
    console.log(`${new Date().toISOString()} ${request.method} ${path} ${status} ${duration}ms`)
  })
  next()
}
