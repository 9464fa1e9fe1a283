import { Link } from '@remix-run/react'
import type { ReactElement } from 'react'
import { formatAmount } from '~/features/enquiries/amount'
import { type Enquiry, languageToNote, shownPhone, subjectLabel } from '~/features/enquiries/enquiry'
import { formatDay } from '~/lib/dates'
import type { Slice } from '~/lib/paging'
import { selectionOf } from '~/lib/selection'
import { DateAndTime } from '~/ui/admin/date-and-time'
import { type Column, RecordTable } from '~/ui/admin/record-table'
import { SelectionForm } from '~/ui/admin/selection-form'
import { useScreenPath } from '~/ui/admin/use-screen-path'
import { Button } from '~/ui/button'
import type { FormResult } from '~/ui/send-form'
import { StageBadges } from './status-badge'

const MAX_PREVIEW_LENGTH = 50

function preview(message: string): string {
  const characters = [...message]
  return characters.length > MAX_PREVIEW_LENGTH
    ? `${characters.slice(0, MAX_PREVIEW_LENGTH).join('')}...`
    : message
}

const COLUMNS: Column<Enquiry>[] = [
  {
    heading: 'Contact',
    cell: ({ id, revision, reference, name, email, phone, town, language }) => (
      <div className="record-name">
        <label className="bulk-tick">
          <input
            type="checkbox"
            name="enquiries"
            value={selectionOf([{ id, revision }])}
            aria-label={`Select ${reference}`}
          />
        </label>
        <div>
          {name}
          <small>{email}</small>
          <small>{[shownPhone({ phone }), town, languageToNote(language)].filter(Boolean).join(' · ')}</small>
        </div>
      </div>
    ),
  },
  {
    heading: 'Subject',
    className: 'wide-cell subject-cell',
    cell: ({ subject, message, items, reference }) => (
      <>
        {subjectLabel(subject)}
        <small>{preview(message || items.map(({ name }) => name).join(', '))}</small>
        <small>
          {reference}
          {items.length > 1 && ` · ${items.length} lines`}
        </small>
      </>
    ),
  },
  { heading: 'Date', cell: ({ createdAt }) => <DateAndTime time={createdAt} />, className: 'muted' },
]

function FollowUp({ day, today }: { day: string; today: string }): ReactElement {
  if (day > today) return <small>Follow up {formatDay(day)}</small>
  return <small className="is-due">{day === today ? 'Due today' : `Overdue since ${formatDay(day)}`}</small>
}

type EnquiryListProps = {
  list: Slice<Enquiry>
  everything?: string
  today: string
  isSpam: boolean
  hasTeam: boolean
  posted?: FormResult
}

export function EnquiryList({
  list,
  everything,
  today,
  isSpam,
  hasTeam,
  posted,
}: EnquiryListProps): ReactElement {
  const screenPath = useScreenPath()
  const status: Column<Enquiry> = {
    heading: 'Status',
    className: 'status-cell',
    cell: (enquiry) => (
      <>
        <StageBadges {...enquiry} />
        {enquiry.amount !== null && <small>{formatAmount(enquiry.amount)}</small>}
        {hasTeam && enquiry.assigneeName && <small>With {enquiry.assigneeName}</small>}
        {enquiry.status === 'pending' && enquiry.followUpOn && (
          <FollowUp day={enquiry.followUpOn} today={today} />
        )}
      </>
    ),
  }
  const changes = isSpam ? { restore: 'Not spam' } : { close: 'Close', spam: 'Mark as spam' }
  return (
    // The key clears the boxes when the rows change.
    <SelectionForm
      key={selectionOf(list.items)}
      name="enquiries"
      onPage={list.items}
      total={list.total}
      {...{ everything, posted }}
      options={Object.entries(changes).map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    >
      <RecordTable
        caption="Contact submissions"
        items={list.items}
        columns={[...COLUMNS, status]}
        actions={({ id, name }) => (
          <Button asChild variant="outline" size="2">
            <Link to={screenPath({ view: id })} preventScrollReset>
              View Details<span className="visually-hidden"> of {name}</span>
            </Link>
          </Button>
        )}
      />
    </SelectionForm>
  )
}
