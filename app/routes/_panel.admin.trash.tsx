import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { useLoaderData } from '@remix-run/react'
import type { ReactElement } from 'react'
import {
  eraseFromTrash,
  findTrashItem,
  listTrash,
  nameTrashItem,
  restoreFromTrash,
  type TrashItem,
} from '~/features/trash/trash.server'
import { readFormFields } from '~/http/form.server'
import { queryOf } from '~/http/query.server'
import { actOnRecord, readAdminList } from '~/http/record-screen.server'
import type { RouteHandle } from '~/http/route-handle'
import { formatShortDate } from '~/lib/dates'
import { countOf } from '~/lib/plural'
import { ActionButton } from '~/ui/admin/action-button'
import { DeleteButton, DeleteConfirmation } from '~/ui/admin/delete'
import { ListLayout } from '~/ui/admin/list-layout'
import { type Column, RecordTable } from '~/ui/admin/record-table'
import { sendForm, unlessUnchanged } from '~/ui/send-form'
import { Badge } from '~/ui/tone'

const QUESTION = 'Are you sure you want to delete this for good? It cannot be restored.'

export const handle: RouteHandle = { permission: 'owner' }
export const clientAction = sendForm
export const shouldRevalidate = unlessUnchanged

export function loader({ request }: LoaderFunctionArgs) {
  const { delete: id } = queryOf(request)
  return { list: readAdminList(request, listTrash), doomed: id ? findTrashItem(id) : undefined }
}

export async function action({ request }: ActionFunctionArgs) {
  const { delete: id } = queryOf(request)
  if (id) {
    return actOnRecord(
      request,
      {
        done: 'Deleted for good',
        failed: 'An error occurred while deleting the item.',
        activity: `Deleted ${nameTrashItem(id)} for good`,
      },
      () => eraseFromTrash(id),
    )
  }
  const { restore = '' } = await readFormFields(request)
  return actOnRecord(
    request,
    {
      done: 'Restored successfully',
      failed: 'An error occurred while restoring the item.',
      activity: `Restored ${nameTrashItem(restore)} from the Trash`,
    },
    () => restoreFromTrash(restore),
  )
}

const COLUMNS: Column<TrashItem>[] = [
  { heading: 'Name', cell: ({ name }) => name },
  { heading: 'Kind', cell: ({ noun }) => <Badge color="gray">{noun}</Badge> },
  { heading: 'Deleted', cell: ({ deletedAt }) => formatShortDate(deletedAt) },
  { heading: 'Kept For', cell: ({ daysLeft }) => countOf(daysLeft, 'more day'), className: 'muted' },
]

export default function Trash(): ReactElement {
  const { list, doomed } = useLoaderData<typeof loader>()
  if (doomed) return <DeleteConfirmation name={doomed.name} question={QUESTION} />
  return (
    <>
      <p className="muted">Deleted products, posts, guide entries and testimonials stay here for 30 days.</p>
      <ListLayout list={list} plural="deleted items">
        <RecordTable
          caption="Deleted items"
          items={list.items}
          columns={COLUMNS}
          actions={({ id, name }) => (
            <>
              <ActionButton fields={{ restore: id }} size="2" variant="outline">
                Restore<span className="visually-hidden"> {name}</span>
              </ActionButton>
              <DeleteButton id={id} name={name} question={QUESTION} label="Delete for Good" />
            </>
          )}
        />
      </ListLayout>
    </>
  )
}
