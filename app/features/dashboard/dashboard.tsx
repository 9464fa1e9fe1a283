import { Card } from '@radix-ui/themes'
import { Link } from '@remix-run/react'
import type { ReactElement } from 'react'
import { StatusBadge } from '~/features/enquiries/admin/status-badge'
import { type Enquiry, shownPhone, subjectLabel } from '~/features/enquiries/enquiry'
import type { Problem } from '~/features/health/problem'
import { ADMIN_PATHS, withQuery } from '~/lib/paths'
import { type Column, RecordTable } from '~/ui/admin/record-table'
import { useSignedIn } from '~/ui/admin/signed-in'
import { Button } from '~/ui/button'
import type { MissedSearch } from '~db/schema/search'
import { CountCards } from './count-cards'
import type { Overview } from './dashboard.server'
import { EnquiryChart } from './enquiry-chart'
import { MissedDemand } from './missed-demand'
import type { Period } from './period'
import type { SalesFigures } from './sales-figures.server'
import { SalesView, Workloads } from './sales-view'
import type { SetupStep } from './setup-steps.server'
import { TaskCard } from './task-card'

const RECENT_COLUMNS: Column<Enquiry>[] = [
  {
    heading: 'Name',
    cell: ({ id, name }) => <Link to={withQuery(ADMIN_PATHS.contactSubmissions, { view: id })}>{name}</Link>,
  },
  {
    heading: 'Email',
    cell: ({ email, phone }) => email || shownPhone({ phone }),
    className: 'wide-cell subject-cell',
  },
  { heading: 'Subject', cell: ({ subject }) => subjectLabel(subject), className: 'subject-cell' },
  { heading: 'Status', cell: ({ status }) => <StatusBadge status={status} /> },
]

function QuickActions(): ReactElement {
  return (
    <Card asChild size="3">
      <section className="dashboard-card stack-small">
        <h2>Quick actions</h2>
        <Button asChild>
          <Link to={withQuery(ADMIN_PATHS.products, { action: 'new' })}>Add New Product</Link>
        </Button>
        <Button asChild variant="outline">
          <Link to={withQuery(ADMIN_PATHS.blogPosts, { action: 'new' })}>Write New Blog Post</Link>
        </Button>
        <Button asChild variant="outline">
          <Link to={ADMIN_PATHS.media}>Upload New Media</Link>
        </Button>
      </section>
    </Card>
  )
}

type DashboardProps = Overview & {
  problems: Problem[]
  steps: SetupStep[]
  missed: MissedSearch[]
  period: Period
  figures: SalesFigures
}

export function Dashboard({
  counts,
  days,
  recent,
  problems,
  steps,
  missed,
  period,
  figures,
}: DashboardProps): ReactElement {
  const { isOwner } = useSignedIn()
  return (
    <>
      <TaskCard
        heading="Needs attention"
        tasks={problems}
        tone={problems.some(({ isSerious }) => isSerious) ? 'urgent' : 'warning'}
      />
      <CountCards counts={counts} />
      <TaskCard
        heading="Still to do"
        tasks={steps.map(({ title, text, ...link }) => ({ title, text, link }))}
      />
      <Workloads workloads={figures.workloads} />
      {recent.length > 0 && <SalesView figures={figures} period={period} />}
      <div className={isOwner ? 'dashboard-columns' : undefined}>
        <EnquiryChart days={days} />
        {isOwner && <QuickActions />}
      </div>
      <Card asChild size="3">
        <section className="dashboard-card dashboard-table">
          <div className="section-heading">
            <h2>Recent Contact Submissions</h2>
            <Link className="fine-print" to={ADMIN_PATHS.contactSubmissions}>
              View all
            </Link>
          </div>
          {recent.length > 0 ? (
            <RecordTable caption="The latest submissions" items={recent} columns={RECENT_COLUMNS} />
          ) : (
            <p className="muted">No submissions found.</p>
          )}
        </section>
      </Card>
      {isOwner && <MissedDemand searches={missed} />}
    </>
  )
}
