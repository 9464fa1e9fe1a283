import { RemixBrowser } from '@remix-run/react'
import { startTransition, StrictMode } from 'react'
import { hydrateRoot } from 'react-dom/client'

// The router ranks every route several times as it starts, so it gets only those that it may visit:
// never an API call, and from a public page nothing of the back office.
const isStaffRoute = (id: string): boolean => /admin|_panel/.test(id)
const isStaffPage = Object.keys(window.__remixRouteModules).some(isStaffRoute)
const { routes } = window.__remixManifest
for (const id of Object.keys(routes))
  if (id.startsWith('routes/api.') || (isStaffRoute(id) && !isStaffPage)) Reflect.deleteProperty(routes, id)

startTransition(() => {
  hydrateRoot(
    document,
    <StrictMode>
      <RemixBrowser />
    </StrictMode>,
  )
})
