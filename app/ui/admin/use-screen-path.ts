import { useLocation } from '@remix-run/react'
import { withQuery } from '~/lib/paths'
import { VIEW_PARAMETERS } from '~/lib/view-parameters'

/** Builds addresses that keep this screen's search, filter and page, so that a form returns to the same rows. */
export function useScreenPath(): (view?: Record<string, string | number>) => string {
  const { pathname, search } = useLocation()
  const kept = [...new URLSearchParams(search)].filter(([name]) => !VIEW_PARAMETERS.includes(name))
  return (view) => withQuery(pathname, { ...Object.fromEntries(kept), ...view })
}
