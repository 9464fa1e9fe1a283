import { PRIVATE } from '~/http/cache-policy'
import { isDatabaseAnswering } from '~/server/health'

export function loader(): Response {
  const isHealthy = isDatabaseAnswering()
  return Response.json(
    { status: isHealthy ? 'ok' : 'unavailable' },
    { status: isHealthy ? 200 : 503, headers: PRIVATE },
  )
}
