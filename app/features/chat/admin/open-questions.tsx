import { Link, useLocation } from '@remix-run/react'
import messageCheck from 'icon:message-check'
import type { ReactElement } from 'react'
import type { QuestionRow } from '~/features/chat/assistant-screen.server'
import { type Reason, REASONS } from '~/features/chat/teaching'
import { languageOfScript } from '~/lib/language'
import { formatCount } from '~/lib/plural'
import { ActionButton } from '~/ui/admin/action-button'
import { DateAndTime } from '~/ui/admin/date-and-time'
import { type AdminList, ListLayout } from '~/ui/admin/list-layout'
import { type Column, RecordTable } from '~/ui/admin/record-table'
import { useScreenPath } from '~/ui/admin/use-screen-path'
import { Button } from '~/ui/button'
import { EmptyState } from '~/ui/empty-state'
import { Badge, type BadgeColor } from '~/ui/tone'

export const REASON_LABELS: Record<Reason, { title: string; color: BadgeColor; meaning: string }> = {
  unanswered: { title: 'Unanswered', color: 'blue', meaning: 'the assistant finds no answer' },
  unsure: { title: 'Unsure', color: 'yellow', meaning: 'the assistant can only offer suggestions' },
  unhelpful: { title: 'Unhelpful', color: 'red', meaning: 'a visitor marks an answer as not helpful' },
}

function QuestionCell({ content, times }: QuestionRow): ReactElement {
  const reasons = REASONS.filter((reason) => times[reason] > 0)
  const total = reasons.reduce((sum, reason) => sum + times[reason], 0)
  return (
    <>
      <span className="few-lines" lang={languageOfScript(content)}>
        {content}
      </span>
      <span className="badge-row question-reasons">
        {reasons.map((reason) => (
          <Badge key={reason} color={REASON_LABELS[reason].color}>
            {REASON_LABELS[reason].title}
            {reasons.length > 1 && ` ${formatCount(times[reason])}`}
          </Badge>
        ))}
        {total > 1 && <small>Asked {formatCount(total)} times</small>}
      </span>
    </>
  )
}

const COLUMNS: Column<QuestionRow>[] = [
  { heading: 'Question', cell: QuestionCell },
  {
    heading: 'Reply',
    className: 'wide-cell',
    cell: ({ reply, tappedTopic }) =>
      reply && (
        <>
          <span className="muted few-lines question-reply" lang={languageOfScript(reply.content)}>
            {reply.content}
          </span>
          {tappedTopic && (
            <span className="fine-print">
              Then tapped: <strong>{tappedTopic}</strong>
            </span>
          )}
        </>
      ),
  },
  {
    heading: 'Last Asked',
    cell: ({ askedBy, askedAt, path }) => (
      <>
        <Link to={path}>{askedBy.name}</Link>
        <small>
          <DateAndTime time={askedAt} />
        </small>
      </>
    ),
  },
]

export function OpenQuestions({ list, only }: { list: AdminList<QuestionRow>; only?: Reason }): ReactElement {
  const screenPath = useScreenPath()
  const { pathname, search } = useLocation()
  if (list.total === 0 && !list.search) {
    const when = only
      ? REASON_LABELS[only].meaning
      : 'the assistant finds no answer, is unsure, or is marked as not helpful'
    return (
      <EmptyState
        icon={messageCheck}
        title={`No ${only ?? 'unanswered'} questions`}
        text={`When ${when}, the question is listed here.`}
      />
    )
  }
  return (
    <ListLayout list={list} plural="questions" keep={{ show: only }}>
      <RecordTable
        caption="Questions that need a better answer, the commonest first"
        items={list.items}
        columns={COLUMNS}
        actions={({ id }) => (
          <>
            <Button asChild variant="outline" size="2">
              <Link to={screenPath({ edit: id })} preventScrollReset>
                Answer
              </Link>
            </Button>
            <ActionButton action={pathname + search} fields={{ dismiss: id }} variant="outline" size="2">
              Dismiss
            </ActionButton>
          </>
        )}
      />
    </ListLayout>
  )
}
