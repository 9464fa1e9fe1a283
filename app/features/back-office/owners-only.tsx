import lock from 'icon:lock'
import type { ReactElement } from 'react'
import { ADMIN_PATHS } from '~/lib/paths'
import { Button } from '~/ui/button'
import { EmptyState } from '~/ui/empty-state'

/** This shows when someone who is no longer an owner follows a link on a page that they had open. */
export function OwnersOnly(): ReactElement {
  return (
    <main className="container page">
      <EmptyState icon={lock} title="For owners only" text="Your role does not include this screen.">
        <Button asChild variant="outline">
          <a href={ADMIN_PATHS.dashboard}>Back to the Dashboard</a>
        </Button>
      </EmptyState>
    </main>
  )
}
