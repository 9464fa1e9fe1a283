const PUBLIC_PATH = new RegExp(
  `^/(${[
    '|about|contact|quote|sitemap|privacy-policy|terms-of-service',
    'products|products?/[^/]+|blog(/post)?(/[^/]+)?',
    '(sitemap|feed)\\.xml|robots\\.txt',
    'api/(products(/[^/]+)?|product-categories|testimonials|suggestions|openapi\\.json)',
    'api/blog/(categories|latest|posts|related|post/[^/]+)',
  ].join('|')})$`,
)
/** A URL parser would resolve such a segment, and so leave the public paths. */
const DOT_SEGMENT = /\/(\.|%2e){1,2}(\/|$)/i
/** Hindi and Telugu slugs have one usual spelling, and endless others. */
const UNUSUAL_ESCAPE = /%[0-7]|%.?[a-f]/

/** All that a public route reads. Any other parameter, such as a campaign's tag, makes no difference. */
const PARAMETERS = new Set(
  '_data search page perPage category tag id slug sent product subject from'.split(' '),
)
/** With a parameter, these are filled in from the visitor's cookie or previous page. */
const PERSONAL_WITH_QUERY = new Set(['/contact', '/quote'])

export type PublicAddress = {
  url: string
  /** One of the endless addresses that a visitor can make up, such as a search. */
  isOpenEnded: boolean
}

/** Undefined unless the answer at this address is the same for every visitor. */
export function publicAddress(asked: string): PublicAddress | undefined {
  const queryAt = asked.indexOf('?')
  const path = queryAt < 0 ? asked : asked.slice(0, queryAt)
  if (!PUBLIC_PATH.test(path) || DOT_SEGMENT.test(path) || path.includes('#')) return undefined
  const isRespelt = UNUSUAL_ESCAPE.test(path)
  if (queryAt < 0) return { url: path, isOpenEnded: isRespelt }

  const kept = [...new URLSearchParams(asked.slice(queryAt))].filter(([name]) => PARAMETERS.has(name))
  const hasQuery = kept.some(([name]) => name !== '_data')
  if (hasQuery && PERSONAL_WITH_QUERY.has(path)) return undefined
  // The frame's data is given at any address, even one with no page.
  const isFrame = kept.some(([name, value]) => name === '_data' && value === 'root')
  return {
    url: kept.length > 0 ? `${path}?${new URLSearchParams(kept)}` : path,
    isOpenEnded: isRespelt || hasQuery || isFrame || kept.length > 1,
  }
}
