import { robotsTxt } from '~/features/seo/seo.server'

export function loader(): Response {
  return new Response(robotsTxt(), { headers: { 'Content-Type': 'text/plain; charset=utf-8' } })
}
