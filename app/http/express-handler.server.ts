import type { IncomingMessage, ServerResponse } from 'node:http'
import { createRequestHandler } from '@remix-run/express'
import type { ServerBuild } from '@remix-run/node'
import { withRoutesNear } from './routes-near.server'

export type ExpressHandler = (request: IncomingMessage, response: ServerResponse, next: () => void) => unknown

/** The handler that remix-serve would make, but quicker to find its route. */
export function expressHandler(build: ServerBuild): ExpressHandler {
  const handlerFor = withRoutesNear<ExpressHandler>(build, (near) =>
    createRequestHandler({ build: near, mode: 'production' }),
  )
  return (request, response, next) =>
    handlerFor(new URL(`http://host${request.url}`))(request, response, next)
}
