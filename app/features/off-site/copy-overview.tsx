import { Card } from '@radix-ui/themes'
import { Link, useRevalidator } from '@remix-run/react'
import { type ReactElement, useEffect } from 'react'
import { formatLongDate } from '~/lib/dates'
import { ADMIN_PATHS, withQuery } from '~/lib/paths'
import { ActionButton } from '~/ui/admin/action-button'
import { Button } from '~/ui/button'
import type { BucketValues } from './bucket-address'
import type { OffSiteStatus } from './copy-status.server'
import { CopySummary } from './copy-summary'
import type { SavedSheet } from './recovery-sheet'

const ASK_EVERY_MS = 2_000

function useRefreshWhile(isWaiting: boolean): void {
  const { state, revalidate } = useRevalidator()
  useEffect(() => {
    if (!isWaiting || state !== 'idle') return
    const timer = setTimeout(revalidate, ASK_EVERY_MS)
    return () => clearTimeout(timer)
  }, [isWaiting, state, revalidate])
}

type CopyOverviewProps = { status: OffSiteStatus; sheet?: SavedSheet; values: BucketValues; isFixed: boolean }

export function CopyOverview({ status, sheet, values, isFixed }: CopyOverviewProps): ReactElement {
  useRefreshWhile(status.isCopying)
  return (
    <>
      <CopySummary title={sheet ? 'Copies' : 'One step is left'} status={status}>
        {sheet ? (
          <ActionButton fields={{ intent: 'copy' }} {...(status.isCopying && { disabled: true })}>
            {status.isCopying ? 'Copying...' : 'Copy Now'}
          </ActionButton>
        ) : (
          <Button asChild>
            <Link to={ADMIN_PATHS.recoverySheet}>Get the Recovery Sheet</Link>
          </Button>
        )}
      </CopySummary>
      {sheet && (
        <Card asChild size="3">
          <section className="stack-small">
            <h2 className="card-heading">Recovery sheet</h2>
            <p>
              The copies open only with sheet <strong translate="no">{sheet.id}</strong>, saved on{' '}
              {formatLongDate(sheet.savedAt)}. If the server is lost, give it to whoever sets up the new one.
            </p>
            <p className="muted">If you cannot find it, or someone else may have it, make a new one today.</p>
            <div className="button-row">
              <Button asChild variant="outline">
                <Link to={ADMIN_PATHS.recoverySheet}>Make a New Sheet</Link>
              </Button>
            </div>
          </section>
        </Card>
      )}
      <Card asChild size="3">
        <section className="stack-small">
          <h2 className="card-heading">Storage</h2>
          <p>
            The bucket is <strong>{values.bucket}</strong>, at {values.endpoint}.
          </p>
          <div className="button-row">
            <Button asChild variant="outline">
              <Link to={withQuery(ADMIN_PATHS.offSite, { edit: 'storage' })}>
                {isFixed ? 'View or Test' : 'Change or Test'}
              </Link>
            </Button>
          </div>
        </section>
      </Card>
    </>
  )
}
