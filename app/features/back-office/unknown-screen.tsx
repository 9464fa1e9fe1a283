import { Link } from '@remix-run/react'
import fileOff from 'icon:file-off'
import type { ReactElement } from 'react'
import { ADMIN_PATHS } from '~/lib/paths'
import { Button } from '~/ui/button'
import { EmptyState } from '~/ui/empty-state'

export function UnknownScreen(): ReactElement {
  return (
    <EmptyState icon={fileOff} title="Page Not Found" text="The back office has no screen at this address.">
      <Button asChild variant="outline">
        <Link to={ADMIN_PATHS.dashboard}>Back to the Dashboard</Link>
      </Button>
    </EmptyState>
  )
}
