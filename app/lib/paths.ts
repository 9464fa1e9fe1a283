// Slugs may be in any script, so every address is built here, encoded.

export function productPath(slug: string): string {
  return `/product/${encodeURIComponent(slug)}`
}

export function productCategoryPath(slug: string): string {
  return `/products/${encodeURIComponent(slug)}`
}

export function postPath(slug: string): string {
  return `/blog/post/${encodeURIComponent(slug)}`
}

export function blogCategoryPath(slug: string): string {
  return `/blog/${encodeURIComponent(slug)}`
}

/** Adds the parameters that have a value. */
export function withQuery(path: string, query: Record<string, string | number | null | undefined>): string {
  const parameters = new URLSearchParams()
  for (const [name, value] of Object.entries(query)) if (value) parameters.set(name, String(value))
  const search = parameters.toString()
  return search ? `${path}?${search}` : path
}
