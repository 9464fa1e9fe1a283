import { InvalidError } from '~/lib/errors'
import type { LongList } from '~/lib/paging'
import { serveOthers } from '~/lib/turns.server'
import { BODY_LIMITS } from './body-limits.server'
import { HttpError } from './failure.server'
import { textStream } from './text-stream.server'

/** Without the character set, some older clients garble Hindi and Telugu. */
export const JSON_HEADERS = { 'Content-Type': 'application/json; charset=utf-8' }

export async function readJsonObject(request: Request): Promise<Record<string, unknown>> {
  if (!/^application\/json\s*(;|$)/i.test(request.headers.get('Content-Type') ?? '')) {
    throw new HttpError(415, 'Send the body as application/json.')
  }
  const body: unknown = await request.json().catch(() => {
    throw new InvalidError('The body is not valid JSON.')
  })
  if (typeof body !== 'object' || body === null || Array.isArray(body)) {
    throw new InvalidError('The body must be a JSON object.')
  }
  if (Number(request.headers.get('Content-Length')) > BODY_LIMITS.public.bytes) await serveOthers()
  return body as Record<string, unknown>
}

/** An item one of whose fields is a long list too. That field comes last. */
export class WithList {
  constructor(
    readonly fields: object,
    readonly name: string,
    readonly items: Iterable<unknown>,
  ) {}
}

function* jsonPieces<Item>(items: Iterable<Item>, toJson?: (item: Item) => unknown): Generator<string> {
  let separator = ''
  yield '['
  for (const item of items) {
    const json = toJson ? toJson(item) : item
    if (json instanceof WithList) {
      yield separator + JSON.stringify({ ...json.fields, [json.name]: [] }).slice(0, -'[]}'.length)
      yield* jsonPieces(json.items)
      yield '}'
    } else yield separator + JSON.stringify(json)
    separator = ','
  }
  yield ']'
}

/** Lists are bare arrays, so the size of the whole list travels in a header. Items are read as they are sent. */
export function jsonList<Item>({ items, total }: LongList<Item>, toJson?: (item: Item) => unknown): Response {
  const headers = { ...JSON_HEADERS, 'X-Total-Count': String(total) }
  return new Response(textStream(jsonPieces(items, toJson)), { headers })
}

export function deleted(noun: string): { message: string } {
  return { message: `${noun} deleted successfully` }
}
