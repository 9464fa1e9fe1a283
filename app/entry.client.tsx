import { RemixBrowser } from '@remix-run/react'
import { startTransition, StrictMode } from 'react'
import { hydrateRoot } from 'react-dom/client'

// The router ranks every route several times as it starts. Half are API calls, which it never visits.
const { routes } = window.__remixManifest
for (const id of Object.keys(routes)) if (id.startsWith('routes/api.')) Reflect.deleteProperty(routes, id)

startTransition(() => {
  hydrateRoot(
    document,
    <StrictMode>
      <RemixBrowser />
    </StrictMode>,
  )
})
