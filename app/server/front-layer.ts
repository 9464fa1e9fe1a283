import type { ServerBuild } from '@remix-run/node'
import type { FindRoute } from '~/http/route-table.server'
import { guardAdmin } from './admin-guard'
import { limitBody } from './body-limit'
import { resolveClient } from './client'
import { refuseCrossSiteWrites } from './cross-site'
import { answerHealth } from './health'
import { serveLongAnswers } from './long-answers'
import { chain, type Middleware } from './middleware'
import { serveEndpoints, serveTranslatedPages } from './own-handlers'
import { logRequest } from './request-log'
import { addSecurityHeaders } from './security-headers'
import { serveUploads } from './uploads'
import { refuseMalformed } from './well-formed'

type Caches = { cachedPages: Middleware; assets: Middleware }

const pass: Middleware = (_request, _response, next) => next()

/** Every request passes through these steps before Remix. Development has no caches, since its code changes. */
export function frontLayer(
  build: ServerBuild,
  findRoute: FindRoute,
  { cachedPages = pass, assets = pass }: Partial<Caches> = {},
): Middleware {
  return chain(
    logRequest,
    answerHealth,
    cachedPages,
    addSecurityHeaders,
    resolveClient,
    refuseMalformed,
    assets,
    serveUploads,
    refuseCrossSiteWrites,
    guardAdmin(findRoute),
    limitBody(findRoute),
    serveLongAnswers(build, findRoute),
    serveEndpoints(build, findRoute),
    serveTranslatedPages(build),
  )
}
