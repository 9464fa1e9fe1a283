import type { LoaderFunctionArgs } from '@remix-run/node'
import type { z } from 'zod/v4'
import type { RecordKind } from '~/features/activity/record-names.server'
import { type Activity, changeOf, creationOf, deletionOf, logged } from '~/http/activity.server'
import type { BodyLimitName } from '~/http/body-limits.server'
import { PRIVATE } from '~/http/cache-policy'
import { describeFailure, HttpError } from '~/http/failure.server'
import { JSON_HEADERS, readJsonObject } from '~/http/json.server'
import { languageOf } from '~/http/language.server'
import { requirePermission } from '~/http/permissions.server'
import { queryOf } from '~/http/query.server'
import { idIn } from '~/http/record-id.server'
import type { Permission } from '~/http/route-handle'
import { parseInput } from '~/lib/parse-input'
import { refusalIn, refusalsIn } from '~/texts/refusals.server'

type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'

/** One method of one API route. The route, the OpenAPI document, the body limit and the page cache all read it. */
type Declaration<Query, Body> = {
  summary: string
  permission: Permission
  /**
   * The activity log's line for a call that succeeds. Null adds none, as when the handler writes its own. A test
   * makes every admin write, and looks for its line.
   */
  activity?: string | null
  /** The kind of record that the call creates, changes or deletes, which the log then names. */
  record?: RecordKind
  /** A further check of the caller, which runs before the input is read. */
  authorize?: (args: LoaderFunctionArgs) => Promise<unknown>
  query?: z.ZodObject & z.ZodType<Query>
  /** An empty parameter counts as absent unless this is set. */
  keepsEmptyParameters?: true
  /** `file` is a multipart form with that one field, which the handler reads itself. */
  body?: z.ZodType<Body> | 'file'
  /** What OpenAPI shows in place of `body`, where that schema takes more shapes than scripts should send. */
  documentedBody?: z.ZodType
  /** The default is `public` if anyone may call, and otherwise `admin`. */
  bodyLimit?: BodyLimitName
  /** The JSON answer's schema, or the media types of a download. */
  answer: z.ZodType | string[]
  status?: 201
  /** Lets the page cache hold the answer, which must then be the same for every caller. */
  isCached?: true
}

/** Anything but a Response is sent as JSON, with the declared status. */
type Handler<Input> = (input: LoaderFunctionArgs & Input) => object | Promise<object>

export type Endpoint = Declaration<unknown, unknown> & {
  respond: (args: LoaderFunctionArgs) => Promise<Response>
}
export type Endpoints = Partial<Record<Method, Endpoint>>

function activityOf(
  { activity, record }: Declaration<unknown, unknown>,
  { request, params }: LoaderFunctionArgs,
): Activity<object> {
  if (request.method === 'HEAD') return null
  if (!record) return activity ?? null
  if (request.method === 'POST') return (result) => creationOf(record)(result as { id: number })
  return (request.method === 'DELETE' ? deletionOf : changeOf)(record, idIn(params.id))
}

/** Without a length, the compressor would take on even the shortest answer. The page cache sets its own. */
function jsonAnswer(result: object, { status, isCached }: Declaration<unknown, unknown>): Response {
  const body = Buffer.from(JSON.stringify(result))
  const headers = new Headers(JSON_HEADERS)
  if (!isCached) headers.set('Content-Length', String(body.length))
  return new Response(body, { status, headers })
}

export function endpoint<Query = undefined, Body = undefined>(
  declaration: Declaration<Query, Body> & { handle: Handler<{ query: Query; body: Body }> },
): Endpoint {
  const { permission, authorize, query, keepsEmptyParameters, body, isCached, handle } = declaration

  async function respond(args: LoaderFunctionArgs): Promise<Response> {
    const { request } = args
    // The front layer checked the route at this address, but `?_data` can name an API route that is its parent.
    await requirePermission(request, permission)
    await authorize?.(args)
    const parameters = keepsEmptyParameters
      ? Object.fromEntries(new URL(request.url).searchParams)
      : queryOf(request)
    const input = {
      ...args,
      query: (query && parseInput(query, parameters)) as Query,
      body: (typeof body === 'object' ? parseInput(body, await readJsonObject(request)) : undefined) as Body,
    }
    const activity = activityOf(declaration, args)
    const result = activity ? await logged(request, activity, () => handle(input)) : await handle(input)
    const response = result instanceof Response ? result : jsonAnswer(result, declaration)
    if (!isCached && !response.headers.has('Cache-Control')) response.headers.set('Cache-Control', 'no-store')
    // Remix drops the body of an answer to HEAD, which would leave a download's file open.
    if (request.method === 'HEAD') await response.body?.cancel()
    return response
  }

  return { ...declaration, respond }
}

export type ApiRoute = ((args: LoaderFunctionArgs) => Promise<Response>) & { endpoints: Endpoints }

/** A route's loader and action in one. It picks the endpoint by method, and answers every failure as JSON. */
export function apiRoute(endpoints: Endpoints): ApiRoute {
  async function route(args: LoaderFunctionArgs): Promise<Response> {
    try {
      const { method } = args.request
      const chosen = endpoints[(method === 'HEAD' ? 'GET' : method) as Method]
      if (chosen) return await chosen.respond(args)
      throw new HttpError(405, `${method} is not allowed here.`, { Allow: Object.keys(endpoints).join(', ') })
    } catch (error) {
      const { status, headers, message, errors } = describeFailure(
        error,
        'Something went wrong on our side. Please try again.',
      )
      const language = languageOf(args.request)
      const body = { message: refusalIn(language, message), errors: refusalsIn(language, errors) }
      return Response.json(body, { status, headers: { ...headers, ...PRIVATE, ...JSON_HEADERS } })
    }
  }
  return Object.assign(route, { endpoints })
}

export function bodyLimitOf({ bodyLimit, permission }: Endpoint): BodyLimitName {
  return bodyLimit ?? (permission === 'anyone' ? 'public' : 'admin')
}
