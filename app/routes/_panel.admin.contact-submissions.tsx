import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import {
  Link,
  type ShouldRevalidateFunction,
  useActionData,
  useLoaderData,
  useRouteLoaderData,
} from '@remix-run/react'
import plus from 'icon:plus'
import type { ReactElement } from 'react'
import { listActiveStaff } from '~/features/auth/staff.server'
import { conversationPathOf, listChatUsersWithPhone } from '~/features/chat/history.server'
import { EnquiryDetails } from '~/features/enquiries/admin/enquiry-details'
import { EnquiryList } from '~/features/enquiries/admin/enquiry-list'
import { InboxFilters } from '~/features/enquiries/admin/inbox-filters'
import { productNameOf, readInbox } from '~/features/enquiries/admin/inbox-screen.server'
import { openEnquiry } from '~/features/enquiries/admin/opened-enquiry.server'
import { STATUS_VIEWS, workViews } from '~/features/enquiries/admin/views'
import { type EnquiryFilter, inboxPath, readFilter } from '~/features/enquiries/enquiry-filter'
import { submitEnquirySelection, submitOpenedEnquiry } from '~/http/inbox.server'
import { queryOf, readScreenQuery } from '~/http/query.server'
import { idIn } from '~/http/record-id.server'
import { readAdminList } from '~/http/record-screen.server'
import type { RouteHandle } from '~/http/route-handle'
import { signedInStaff } from '~/http/signed-in-staff.server'
import { dayInIndia } from '~/lib/dates'
import { ADMIN_PATHS, withQuery } from '~/lib/paths'
import type { Flash } from '~/ui/admin/flash-message'
import { LinkTabs } from '~/ui/admin/link-tabs'
import { ListLayout } from '~/ui/admin/list-layout'
import { useSignedIn } from '~/ui/admin/signed-in'
import { Button } from '~/ui/button'
import { Icon } from '~/ui/icon'
import { Notice } from '~/ui/notice'
import { type FormResult, sendFormWith, unlessUnchanged } from '~/ui/send-form'

const FAILED = 'An error occurred while updating the submission.'

export const handle: RouteHandle = { permission: 'staff' }
export const clientAction = sendFormWith({ failedText: FAILED })

// A stale change is refused, and the screen must then show the enquiry as it stands.
export const shouldRevalidate: ShouldRevalidateFunction = (change) =>
  (change.actionResult as { isStale?: true } | undefined)?.isStale ?? unlessUnchanged(change)

export async function loader({ request }: LoaderFunctionArgs) {
  const reader = await signedInStaff(request)
  const query = queryOf(request)
  const filter = readFilter(query)
  const staff = listActiveStaff().map(({ id, name }) => ({ id, name }))
  const team = staff.length > 1 ? staff : []
  const views = [...STATUS_VIEWS, ...workViews(team.length > 0 ? reader.id : undefined)]
  const { search, searchError } = readScreenQuery(request)
  const inbox = await readInbox(
    { ...filter, search: searchError ? '' : search },
    views.map((view) => view.filter),
    reader.id,
  )
  const counted = views.map((view, index) => ({ ...view, count: inbox.counts[index] ?? 0 }))
  const opened = openEnquiry(idIn(query.view))
  return {
    filter,
    team,
    readerId: reader.id,
    today: dayInIndia(new Date()),
    tabs: counted.slice(0, STATUS_VIEWS.length),
    views: counted.slice(STATUS_VIEWS.length),
    productName: productNameOf(filter.productId),
    list: readAdminList(request, (_, range) => inbox.readSlice(range)),
    everything: inbox.everything,
    isGone: query.view !== undefined && !opened,
    opened: opened && {
      ...opened,
      chats: listChatUsersWithPhone(opened.knownPhones),
      conversationPath: conversationPathOf(opened.enquiry.id),
    },
  }
}

export function action({ request }: ActionFunctionArgs) {
  const submit = queryOf(request).action === 'bulk' ? submitEnquirySelection : submitOpenedEnquiry
  return submit(request, FAILED)
}

function ExportLinks({ filter }: { filter: EnquiryFilter }): ReactElement {
  return (
    <div className="button-row">
      {Object.entries({ xlsx: 'Export to Excel', csv: 'Export CSV' }).map(([format, label]) => (
        <Button key={format} asChild variant="outline">
          <a
            href={withQuery('/api/admin/contact-submissions/export', { format, status: 'inbox', ...filter })}
          >
            {label}
          </a>
        </Button>
      ))}
    </div>
  )
}

export default function ContactSubmissions(): ReactElement {
  const { filter, team, readerId, today, tabs, views, productName, list, everything, isGone, opened } =
    useLoaderData<typeof loader>()
  const { isOwner } = useSignedIn()
  const reply = useActionData<FormResult>()
  const flash = useRouteLoaderData<{ flash: Flash | null }>('routes/_panel')?.flash
  const savedText = flash?.kind === 'success' ? flash.text : undefined
  const { search, total } = list
  return (
    <>
      {isGone && (
        <Notice kind="warning" title="That enquiry is no longer here">
          It has been erased, or the link is not complete.
        </Notice>
      )}
      <LinkTabs
        label="Status"
        current={inboxPath({ status: filter.status })}
        tabs={tabs.map(({ title, count, filter }) => ({
          key: inboxPath(filter),
          title,
          count,
          path: inboxPath({ ...filter, search }),
        }))}
      />
      <ListLayout
        list={list}
        plural="submissions"
        emptyText="Enquiries from the website and the chat arrive here."
        keep={filter}
        actions={
          <Button asChild className="add-enquiry">
            <Link to={ADMIN_PATHS.newEnquiry}>
              <Icon path={plus} />
              Add Enquiry
            </Link>
          </Button>
        }
        filters={<InboxFilters {...{ filter, search, views, total, team, productName }} />}
      >
        <EnquiryList
          {...{ list, everything, today }}
          isSpam={filter.status === 'spam'}
          hasTeam={team.length > 0}
          posted={opened ? undefined : reply}
        />
      </ListLayout>
      {isOwner && total > 0 && <ExportLinks filter={{ ...filter, search }} />}
      {opened && (
        <EnquiryDetails key={opened.enquiry.id} {...opened} {...{ team, readerId, today, savedText }} />
      )}
    </>
  )
}
