import { join } from 'node:path'
import sirv from 'sirv'
import { packageRoot } from '~/lib/package-root.server'
import { isRead, type Middleware } from './middleware'

const YEAR_SECONDS = 365 * 24 * 60 * 60

/** The build's scripts, styles and fonts, from the copies that it compressed. Their names change with their content. */
export function builtAssets(): Middleware {
  const serve = sirv(join(packageRoot, 'build/client'), {
    brotli: true,
    gzip: true,
    immutable: true,
    maxAge: YEAR_SECONDS,
    extensions: [],
  })
  return (request, response, next) =>
    isRead(request) && request.url?.startsWith('/assets/') ? void serve(request, response, next) : next()
}
