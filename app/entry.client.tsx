import { RemixBrowser } from '@remix-run/react'
import { startTransition, StrictMode } from 'react'
import { hydrateRoot } from 'react-dom/client'

// The router ranks every route several times as it starts, so it gets only those that it may visit:
// never an API call, and nothing of the back office from a public page, unless Back could lead there.
const isStaffRoute = (id: string): boolean => /admin|_panel/.test(id)
const hasEarlierPage = Boolean((history.state as { idx?: number } | null)?.idx)
const mayReachStaff = hasEarlierPage || Object.keys(window.__remixRouteModules).some(isStaffRoute)
const { routes } = window.__remixManifest
for (const id of Object.keys(routes))
  if (id.startsWith('routes/api.') || (isStaffRoute(id) && !mayReachStaff)) Reflect.deleteProperty(routes, id)

startTransition(() => {
  hydrateRoot(
    document,
    <StrictMode>
      <RemixBrowser />
    </StrictMode>,
  )
})
