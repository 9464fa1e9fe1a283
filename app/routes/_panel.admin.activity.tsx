import type { LoaderFunctionArgs } from '@remix-run/node'
import { useLoaderData } from '@remix-run/react'
import type { ReactElement } from 'react'
import { type ActivityEntry, listActivity, MAX_ENTRIES } from '~/features/activity/activity.server'
import { WholeReferences } from '~/features/enquiries/admin/whole-references'
import { readAdminList } from '~/http/record-screen.server'
import type { RouteHandle } from '~/http/route-handle'
import { DateAndTime } from '~/ui/admin/date-and-time'
import { ListLayout } from '~/ui/admin/list-layout'
import { type Column, RecordTable } from '~/ui/admin/record-table'

const LINES_PER_PAGE = 50

export const handle: RouteHandle = { permission: 'owner' }

export function loader({ request }: LoaderFunctionArgs) {
  return {
    list: readAdminList(request, listActivity, LINES_PER_PAGE),
    kept: MAX_ENTRIES.toLocaleString('en-IN'),
  }
}

const COLUMNS: Column<ActivityEntry>[] = [
  {
    heading: 'What',
    cell: ({ text, times }) => <WholeReferences text={times > 1 ? `${text} (${times} times)` : text} />,
  },
  { heading: 'Who', cell: ({ staffName }) => staffName ?? 'The roost command' },
  { heading: 'When', cell: ({ doneAt }) => <DateAndTime time={doneAt} />, className: 'muted' },
]

export default function ActivityLog(): ReactElement {
  const { list, kept } = useLoaderData<typeof loader>()
  return (
    <>
      <p className="muted">
        The latest {kept} actions are kept. Search by a member of staff, a product or an enquiry&apos;s
        reference.
      </p>
      <ListLayout list={list} plural="actions">
        <RecordTable caption="Activity log" items={list.items} columns={COLUMNS} />
      </ListLayout>
    </>
  )
}
