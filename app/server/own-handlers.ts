// remix-serve has one Remix handler, with one `basename` and every route. These requests need another.
import { createRequestHandler } from '@remix-run/express'
import type { ServerBuild } from '@remix-run/node'
import compression from 'compression'
import express from 'express'
import { buildIn } from '~/http/language.server'
import { type FindRoute, partOfBuild } from '~/http/route-table.server'
import { languageOfPath } from '~/lib/language'
import { type Middleware, resolvedPath } from './middleware'

/** Answers as remix-serve would if it ran this build. */
function appOf(build: ServerBuild): express.Express {
  return express()
    .disable('x-powered-by')
    .use(compression(), createRequestHandler({ build }) as express.Handler)
}

export function serveTranslatedPages(build: ServerBuild): Middleware {
  const apps = { hi: appOf(buildIn('hi', build)), te: appOf(buildIn('te', build)) }

  return (request, response, next) => {
    const language = languageOfPath(resolvedPath(request))
    if (language === 'en') next()
    else apps[language](request, response)
  }
}

/** Gives Remix an endpoint's own route alone. Ranking all routes would be a third of the work of an enquiry. */
export function serveEndpoints(build: ServerBuild, findRoute: FindRoute): Middleware {
  const apps = new Map<string, express.Express>()

  return (request, response, next) => {
    const route = findRoute(resolvedPath(request))
    if (!route?.endpoints) return next()
    const app = apps.get(route.id) ?? appOf(partOfBuild(build, ({ id }) => id === route.id))
    apps.set(route.id, app)
    app(request, response)
  }
}
