import { Card } from '@radix-ui/themes'
import type { ActionFunctionArgs } from '@remix-run/node'
import { useFetchers, useLoaderData } from '@remix-run/react'
import archive from 'icon:archive'
import type { ReactElement } from 'react'
import { ACTIVITY } from '~/features/activity/activity-texts'
import {
  type Backup,
  lastBackupFailure,
  listBackups,
  makeBackup,
} from '~/features/backups/backup-store.server'
import { MAX_BACKUP_DAYS, MAX_BACKUPS } from '~/features/backups/retention'
import { offSiteStatus } from '~/features/off-site/copy-status.server'
import { OffSiteCard } from '~/features/off-site/copy-summary'
import { actOnRecord } from '~/http/record-screen.server'
import type { RouteHandle } from '~/http/route-handle'
import { formatDateAndTime, MINUTE_MS } from '~/lib/dates'
import { formatFileSize } from '~/features/media/media'
import { ActionButton } from '~/ui/admin/action-button'
import { type Column, RecordTable } from '~/ui/admin/record-table'
import { Button } from '~/ui/button'
import { EmptyState } from '~/ui/empty-state'
import { Notice } from '~/ui/notice'
import { sendFormWith, UNREACHABLE, unlessUnchanged } from '~/ui/send-form'
import { Badge } from '~/ui/tone'

export const handle: RouteHandle = { permission: 'owner' }
// Archiving years of uploads takes minutes.
export const clientAction = sendFormWith({ failedText: UNREACHABLE, waitMs: 10 * MINUTE_MS })
export const shouldRevalidate = unlessUnchanged

export function loader() {
  return { backups: listBackups(), failure: lastBackupFailure(), kept: MAX_BACKUPS, offSite: offSiteStatus() }
}

export function action({ request }: ActionFunctionArgs) {
  const texts = {
    done: 'Backup made and verified',
    failed: 'An error occurred while making the backup.',
    activity: ACTIVITY.backup,
  }
  return actOnRecord(request, texts, () => makeBackup('manual'))
}

const KINDS = { daily: 'Daily', manual: 'Made by hand', upgrade: 'Before an upgrade' }

const COLUMNS: Column<Backup>[] = [
  { heading: 'Date', cell: ({ createdAt }) => formatDateAndTime(createdAt) },
  { heading: 'Kind', cell: ({ kind }) => <Badge color="gray">{KINDS[kind]}</Badge> },
  { heading: 'Size', cell: ({ size }) => formatFileSize(size) },
]

export default function Backups(): ReactElement {
  const { backups, failure, kept, offSite } = useLoaderData<typeof loader>()
  const isWorking = useFetchers().some(({ state }) => state !== 'idle')
  return (
    <>
      {failure && (
        <Notice kind="error" title="The last backup failed">
          {failure}
        </Notice>
      )}
      <OffSiteCard status={offSite} />
      <Card size="3" className="stack-small">
        <h2 className="card-heading">Backups on this server</h2>
        <p>
          A backup holds everything on the website: products, articles, enquiries, chats, settings and
          uploads. One is made each day. The last {kept.daily} daily ones are kept, and the last {kept.manual}{' '}
          that you made. When you erase someone's personal data, the backups from before then are removed once
          they are {MAX_BACKUP_DAYS} days old.
        </p>
        <p className="muted">
          They are on the same server as the website, so download one now and then and keep it somewhere
          private. To go back to one, give it to whoever installed this website.
        </p>
        <div className="button-row">
          <ActionButton fields={{}}>{isWorking ? 'Backing up...' : 'Back Up Now'}</ActionButton>
        </div>
      </Card>
      {backups.length === 0 ? (
        <EmptyState icon={archive} title="No backups yet" />
      ) : (
        <RecordTable
          caption="Backups"
          items={backups}
          columns={COLUMNS}
          actions={({ id, createdAt }) => (
            <Button asChild variant="outline" size="2">
              <a href={`/api/admin/backups/${id}`}>
                Download<span className="visually-hidden"> the backup of {formatDateAndTime(createdAt)}</span>
              </a>
            </Button>
          )}
        />
      )}
    </>
  )
}
