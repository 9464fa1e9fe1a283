import onHeaders from 'on-headers'
import { isRead, type Middleware } from './middleware'
import { settings } from './settings.server'

const DEFAULT_HEADERS = Object.entries({
  // For anything that is not one of our pages; those bring a policy of their own.
  'Content-Security-Policy': "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Permissions-Policy': 'camera=(), microphone=(), geolocation=(), payment=()',
  // With no-referrer, a browser sends "Origin: null" on a plain form post.
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'DENY',
})

export const addSecurityHeaders: Middleware = (request, response, next) => {
  // Added last and only where missing, because Remix appends its headers to any already set.
  onHeaders(response, () => {
    for (const [name, value] of DEFAULT_HEADERS)
      if (!response.hasHeader(name)) response.setHeader(name, value)
    if (!response.hasHeader('Cache-Control')) {
      response.setHeader('Cache-Control', isRead(request) ? 'no-cache' : 'no-store')
    }
    if (settings().isHttps) response.setHeader('Strict-Transport-Security', 'max-age=31536000')
  })
  next()
}
