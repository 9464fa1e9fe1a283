import type { IncomingMessage, ServerResponse } from 'node:http'
import send from 'send'
import { refuse } from './refuse'

export const NOT_FOUND = 'This file does not exist.'
const FILE_HEADERS = ['Content-Length', 'Content-Encoding', 'ETag', 'Last-Modified']

export type FileError = Error & { status?: number }

/** A missing file or an impossible range is the client's fault, and is not logged. */
export function refuseFile(error: FileError, request: IncomingMessage, response: ServerResponse): void {
  const { status = 500 } = error
  if (status >= 500) console.error(error)
  if (response.headersSent) return void response.destroy()
  for (const header of FILE_HEADERS) response.removeHeader(header)
  refuse(request, response, status, status === 404 ? NOT_FOUND : 'This file could not be sent.')
}

/** Sends a file whose name changes whenever its content does. */
export function sendLastingFile(
  request: IncomingMessage,
  response: ServerResponse,
  { root, name, headers }: { root: string; name: string; headers: Record<string, string> },
): void {
  send(request, name, { root, maxAge: '1y', immutable: true })
    .on('headers', () => response.setHeaders(new Map(Object.entries(headers))))
    .on('error', (error: FileError) => refuseFile(error, request, response))
    .pipe(response)
}
