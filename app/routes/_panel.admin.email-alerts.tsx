import { Card } from '@radix-ui/themes'
import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { Link, useLoaderData } from '@remix-run/react'
import type { ReactElement } from 'react'
import { alertAddresses } from '~/features/alerts/mail/addresses.server'
import { MailForm } from '~/features/alerts/mail/mail-form'
import { MAIL_PRESETS } from '~/features/alerts/mail/mail-presets'
import { MAIL_SERVICE } from '~/features/alerts/mail/mail-service.server'
import { sendTestMail } from '~/features/alerts/mail/mail.server'
import { makeFailedAlertsDue, retryAlertsNow } from '~/features/alerts/outbox.server'
import { listUndeliveredAlerts, type UndeliveredAlert } from '~/features/alerts/undelivered.server'
import { readCompany } from '~/features/company/company.server'
import { choosePreset, PresetPicker } from '~/features/services/preset-picker'
import { viewService } from '~/features/services/services.server'
import { readFormData } from '~/http/form.server'
import { queryOf } from '~/http/query.server'
import { actOnRecord, readAdminList } from '~/http/record-screen.server'
import type { RouteHandle } from '~/http/route-handle'
import { actOnService } from '~/http/service-screen.server'
import { formatDateAndTime, MINUTE_MS } from '~/lib/dates'
import { ADMIN_PATHS, withQuery } from '~/lib/paths'
import { countOf } from '~/lib/plural'
import { ActionButton } from '~/ui/admin/action-button'
import { DateAndTime } from '~/ui/admin/date-and-time'
import { type Column, RecordTable } from '~/ui/admin/record-table'
import { Notice } from '~/ui/notice'
import { Pagination } from '~/ui/pagination'
import { sendFormWith, unlessUnchanged, UNREACHABLE } from '~/ui/send-form'

export const handle: RouteHandle = { permission: 'owner' }
// A test waits for the name, the connection and the server's greeting in turn.
export const clientAction = sendFormWith({ failedText: UNREACHABLE, waitMs: MINUTE_MS })
export const shouldRevalidate = unlessUnchanged

export function loader({ request }: LoaderFunctionArgs) {
  const view = viewService(MAIL_SERVICE)
  return {
    view,
    ...choosePreset(MAIL_PRESETS, queryOf(request).preset, view, 'host'),
    recipients: alertAddresses().join(', '),
    companyAddress: readCompany().emails[0] ?? '',
    list: readAdminList(request, (_search, range) => listUndeliveredAlerts(range)),
  }
}

export async function action({ request }: ActionFunctionArgs) {
  const form = await readFormData(request)
  const failed = 'An error occurred while sending the mail.'
  if (form.get('send') === 'undelivered') {
    const done = 'The undelivered alerts are being tried again'
    return actOnRecord(
      request,
      { done, failed, activity: 'Tried the undelivered alerts again' },
      retryAlertsNow,
    )
  }
  // Programs may post this, with no other field, to test the saved settings.
  if (form.get('send') === 'test') {
    const done = `Test mail sent to ${alertAddresses().join(', ')}`
    return actOnRecord(request, { done, failed, activity: 'Sent a test mail' }, () => sendTestMail())
  }
  return actOnService(request, form, {
    service: MAIL_SERVICE,
    noun: 'the mail server',
    test: sendTestMail,
    whenChanged: makeFailedAlertsDue,
  })
}

function columns(hasMailServer: boolean): Column<UndeliveredAlert>[] {
  return [
    {
      heading: 'Enquiry From',
      cell: ({ enquiryId, name }) => (
        <Link to={withQuery(ADMIN_PATHS.contactSubmissions, { view: enquiryId })}>{name}</Link>
      ),
    },
    { heading: 'To', cell: ({ recipient }) => recipient },
    { heading: 'Received', cell: ({ createdAt }) => <DateAndTime time={createdAt} />, className: 'muted' },
    {
      heading: 'Why',
      className: 'wide-cell subject-cell',
      cell({ lastError, attempts, nextAttemptAt }) {
        if (!hasMailServer) return 'No mail server is set.'
        if (!lastError || !nextAttemptAt) return 'Waiting to be sent.'
        return (
          <>
            {lastError}
            <small>
              Tried {countOf(attempts, 'time')}. Next try: {formatDateAndTime(nextAttemptAt)}
            </small>
          </>
        )
      },
    },
  ]
}

export default function EmailAlerts(): ReactElement {
  const { view, preset, presetValues, recipients, companyAddress, list } = useLoaderData<typeof loader>()
  const hasMailServer = view.isOn && view.secret !== 'lost'
  const failure = list.items.find(({ lastError }) => lastError)?.lastError
  return (
    <>
      <div className="stack form-column">
        {hasMailServer ? (
          <Card size="3" className="stack-small">
            <p>
              Each new enquiry is emailed to <strong>{recipients}</strong> through {view.values.host}.
            </p>
            {failure && (
              <Notice kind="warning" title="The last try failed">
                {failure}
              </Notice>
            )}
            {list.total === 0 ? (
              <p className="muted">No undelivered alerts.</p>
            ) : (
              <div className="button-row">
                <ActionButton fields={{ send: 'undelivered' }} variant="outline">
                  Try Again Now
                </ActionButton>
                <span className="muted">
                  {countOf(list.total, 'alert is', 'alerts are')} waiting, as listed below.
                </span>
              </div>
            )}
          </Card>
        ) : (
          <Notice kind="warning" title={view.isOn ? 'Type the password again' : 'No mail server is set'}>
            Enquiries are kept under Contact Submissions, but nobody is told of them by email. Once you save
            the details below, alerts go out, including those for enquiries that are still pending.
          </Notice>
        )}
        {view.secret !== 'fixed' && (
          <PresetPicker title="Who provides your email?" presets={MAIL_PRESETS} current={preset} />
        )}
        <MailForm view={view} preset={presetValues} companyAddress={companyAddress} />
      </div>
      {list.total > 0 && (
        <>
          <h2 className="card-heading">Undelivered alerts</h2>
          <RecordTable caption="Undelivered alerts" items={list.items} columns={columns(hasMailServer)} />
          <Pagination {...list} />
        </>
      )}
    </>
  )
}
