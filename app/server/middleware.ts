import type { IncomingMessage, ServerResponse } from 'node:http'

export type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void

export function chain(...steps: Middleware[]): Middleware {
  return steps.reduceRight(
    (rest, step) => (request, response, next) => step(request, response, () => rest(request, response, next)),
  )
}

export function isRead(request: IncomingMessage): boolean {
  return request.method === 'GET' || request.method === 'HEAD'
}

export function rawPath(request: IncomingMessage): string {
  return request.url?.split('?', 1)[0] ?? '/'
}
