import { blogFeed } from '~/features/blog/feed.server'

export function loader(): Response {
  return new Response(blogFeed(), { headers: { 'Content-Type': 'application/atom+xml; charset=utf-8' } })
}
