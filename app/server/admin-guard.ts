import type { IncomingMessage, ServerResponse } from 'node:http'
import onHeaders from 'on-headers'
import { findSessionStaff } from '~/features/auth/sessions.server'
import { OWNERS_ONLY, type Staff } from '~/features/auth/staff'
import { isPermitted, permissionFor } from '~/http/permissions.server'
import type { FindRoute } from '~/http/route-table.server'
import { sessionToken } from '~/http/session-cookie.server'
import { ADMIN_PATHS, withQuery } from '~/lib/paths'
import { isRead, type Middleware, rawPath, routedPath } from './middleware'
import { type RefusalPage, refuse } from './refuse'

export function isAdminPath(path: string): boolean {
  return /^(\/api)?\/admin(\/|$)/.test(path)
}

/** Compares the exact spelling, because the router gives odd ones, such as `/admin/%2f`, to the panel. */
export function needsNoSession(request: IncomingMessage): boolean {
  const path = rawPath(request).toLowerCase().replace(/\/$/, '')
  if (path === ADMIN_PATHS.login || path === ADMIN_PATHS.recover) return true
  // Logging out of a session that has already ended must not ask for a sign-in.
  return path === ADMIN_PATHS.logout && request.method === 'POST'
}

function askToSignIn(request: IncomingMessage, response: ServerResponse): void {
  const url = new URL(`http://host${request.url}`)
  const isDataRequest = url.searchParams.has('_data')
  if (routedPath(request).startsWith('/api/') || (isDataRequest && !isRead(request))) {
    return refuse(request, response, 401, 'Please sign in.')
  }

  url.searchParams.delete('_data')
  const wanted = url.pathname + url.search
  request.resume()
  if (isDataRequest)
    response.writeHead(204, { 'X-Remix-Redirect': withQuery(ADMIN_PATHS.login, { next: wanted }) })
  else if (isRead(request))
    response.writeHead(302, { Location: withQuery(ADMIN_PATHS.login, { next: wanted }) })
  // The browser posts the same form to the login screen, which keeps its text through the sign-in.
  else response.writeHead(307, { Location: withQuery(ADMIN_PATHS.login, { resume: wanted }) })
  response.end()
}

const FORBIDDEN_PAGE: RefusalPage = {
  heading: 'For owners only',
  wayOut: `<a href="${ADMIN_PATHS.dashboard}">Back to the Dashboard</a>`,
}

/**
 * Closes everything under /admin and /api/admin but signing in, signing out and recovery, whichever routes exist
 * there, and holds those who are signed in to the permission that the route declares.
 */
export const guardAdmin =
  (findRoute: FindRoute): Middleware =>
  (request, response, next) => {
    if (!isAdminPath(routedPath(request))) return next()

    // These headers are set last, so that no route can replace them.
    onHeaders(response, () => {
      response.setHeader('Cache-Control', 'no-store')
      response.setHeader('X-Robots-Tag', 'noindex, nofollow')
    })
    if (needsNoSession(request)) return next()

    function admit(staff: Staff | undefined): void {
      if (!staff) return askToSignIn(request, response)
      const url = new URL(`http://host${request.url}`)
      const route = findRoute(url.pathname)
      if (!isPermitted(staff, permissionFor(route, request.method ?? '', url)))
        return refuse(request, response, 403, OWNERS_ONLY, FORBIDDEN_PAGE)
      next()
    }

    void sessionToken(request.headers.cookie)
      .then(findSessionStaff)
      .then(admit, (error: unknown) => {
        console.error(error)
        refuse(request, response, 503, 'The database is not answering. Please try again.')
      })
  }
