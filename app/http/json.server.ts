import type { LoaderFunctionArgs } from '@remix-run/node'
import type { z } from 'zod/v4'
import { InvalidError } from '~/lib/errors'
import type { Slice } from '~/lib/paging'
import { parseInput } from '~/lib/parse-input'
import { describeFailure, HttpError } from './failure.server'

type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'
type Handler = (args: LoaderFunctionArgs) => Response | Promise<Response>

/** A route's loader and action in one: picks the handler by method, and answers every failure as JSON. */
export function jsonEndpoint(
  handlers: Partial<Record<Method, Handler>>,
): (args: LoaderFunctionArgs) => Promise<Response> {
  return async (args) => {
    try {
      const { method } = args.request
      const handler = handlers[(method === 'HEAD' ? 'GET' : method) as Method]
      if (!handler) {
        throw new HttpError(405, `${method} is not allowed here.`, {
          Allow: Object.keys(handlers).join(', '),
        })
      }
      return await handler(args)
    } catch (error) {
      const { status, headers, ...body } = describeFailure(
        error,
        'Something went wrong on our side. Please try again.',
      )
      return Response.json(body, { status, headers: { ...headers, 'Cache-Control': 'no-store' } })
    }
  }
}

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
  return body as Record<string, unknown>
}

/** Lists are bare arrays, so the size of the whole list travels in a header. */
export function jsonList<Item>({ items, total }: Slice<Item>, toJson?: (item: Item) => unknown): Response {
  return Response.json(toJson ? items.map(toJson) : items, { headers: { 'X-Total-Count': String(total) } })
}

export async function readJson<Schema extends z.ZodType>(
  request: Request,
  schema: Schema,
): Promise<z.output<Schema>> {
  return parseInput(schema, await readJsonObject(request))
}

export function jsonCreated(record: unknown): Response {
  return Response.json(record, { status: 201 })
}

export function jsonDeleted(noun: string): Response {
  return Response.json({ message: `${noun} deleted successfully` })
}
