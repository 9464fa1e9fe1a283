import { createParser } from 'eventsource-parser'
import { findAnswer, storeAnswer } from '~/features/repeats/stored-answers.server'
import { eventStream, wantsEventStream } from '~/http/event-stream.server'
import { JSON_HEADERS } from '~/http/json.server'

export type SavedAnswer = {
  status: number
  headers: [name: string, value: string][]
  /** The body is in base64. Of a stream, only the data of its last event is kept. */
  body: string
  wasStream: boolean
  /** This is the hash of the post that was answered. */
  content: string
}

export const isStream = (response: Response): boolean =>
  response.headers.get('Content-Type')?.startsWith('text/event-stream') ?? false

function doneEventIn(stream: string): string | undefined {
  let done: string | undefined
  createParser({ onEvent: ({ event, data }) => void (event === 'done' && (done = data)) }).feed(stream)
  return done
}

/** Reads the response to its end, and stores it unless it is a stream that failed. */
export async function saveAnswer(secret: Buffer, response: Response, content: string): Promise<void> {
  const wasStream = isStream(response)
  const body = wasStream ? doneEventIn(await response.text()) : new Uint8Array(await response.arrayBuffer())
  if (body === undefined) return
  const headers = new Headers(response.headers)
  if (wasStream) headers.set('Content-Type', JSON_HEADERS['Content-Type'])
  const saved: SavedAnswer = {
    status: response.status,
    headers: [...headers],
    body: Buffer.from(body).toString('base64'),
    wasStream,
    content,
  }
  await storeAnswer(secret, JSON.stringify(saved))
}

/** Gives null for a post that was made, but whose answer is not kept. */
export function findSavedAnswer(secret: Buffer): SavedAnswer | null | undefined {
  const text = findAnswer(secret)
  return typeof text === 'string' ? (JSON.parse(text) as SavedAnswer) : text
}

export function replay({ status, headers, body, wasStream }: SavedAnswer, request: Request): Response {
  const bytes = Buffer.from(body, 'base64')
  const response =
    wasStream && wantsEventStream(request)
      ? eventStream('', () => Promise.resolve(JSON.parse(bytes.toString()) as object))
      : new Response(bytes.length > 0 ? bytes : null, { status, headers })
  response.headers.set('Idempotent-Replayed', 'true')
  return response
}
