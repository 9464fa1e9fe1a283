import { guardAdmin } from './admin-guard'
import { limitBody } from './body-limit'
import { resolveClient } from './client'
import { refuseCrossSiteWrites } from './cross-site'
import { chain, type Middleware } from './middleware'
import { logRequest } from './request-log'
import { addSecurityHeaders } from './security-headers'
import { serveUploads } from './uploads'
import { refuseMalformed } from './well-formed'

/** What every request passes through before Remix or a static file, in production and development. */
export const frontLayer: Middleware = chain(
  logRequest,
  addSecurityHeaders,
  resolveClient,
  refuseMalformed,
  serveUploads,
  refuseCrossSiteWrites,
  guardAdmin,
  limitBody,
)
