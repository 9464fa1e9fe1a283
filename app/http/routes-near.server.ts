import type { ServerBuild } from '@remix-run/node'

function pick<Value>(record: Record<string, Value>, ids: string[]): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([id]) => ids.includes(id)))
}

/** A route's whole path up to its first parameter, in lower case. */
function fixedStartOf({ routes }: ServerBuild, id: string): string {
  const parts: string[] = []
  for (let route = routes[id]; route; route = routes[route.parentId ?? '']) parts.unshift(route.path ?? '')
  return `/${parts.filter(Boolean).join('/')}`.replace(/\/[:*].*/, '').toLowerCase()
}

/**
 * Remix ranks and compiles every route several times a request, which for a small answer is half of the work.
 * This gives, for an address, a handler that was made from only the routes that could match it.
 */
export function withRoutesNear<Handler>(
  build: ServerBuild,
  makeHandler: (build: ServerBuild) => Handler,
): (url: URL) => Handler {
  const starts = Object.keys(build.routes).map((id) => ({ id, start: fixedStartOf(build, id) }))
  const handlers = new Map<string, Handler>()
  return (url) => {
    const path = decodeURIComponent(url.pathname).toLowerCase()
    const ids = starts.filter(({ start }) => path.startsWith(start)).map(({ id }) => id)
    const key = ids.join()
    const handler =
      handlers.get(key) ??
      makeHandler({
        ...build,
        routes: pick(build.routes, ids),
        assets: { ...build.assets, routes: pick(build.assets.routes, ids) },
      })
    handlers.set(key, handler)
    return handler
  }
}
