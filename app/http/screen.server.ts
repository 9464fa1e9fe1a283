import { type HeadersFunction, json, type TypedResponse } from '@remix-run/node'

export function notFound(): never {
  throw new Response(null, { status: 404 })
}

/** A list screen still renders when its search is refused, with the message beside the box. */
export function listScreen<Data>(
  data: Data,
  { searchError }: { searchError: string | null },
  headers?: HeadersInit,
): TypedResponse<Data> {
  return json(data, { status: searchError ? 400 : 200, headers })
}

/** Remix gives a document none of its loader's or action's headers unless the route passes them on. */
export const passHeadersOn: HeadersFunction = ({ loaderHeaders, actionHeaders }) => {
  const headers = new Headers()
  for (const name of ['Cache-Control', 'Retry-After']) {
    const value = actionHeaders.get(name) ?? loaderHeaders.get(name)
    if (value) headers.set(name, value)
  }
  return headers
}
