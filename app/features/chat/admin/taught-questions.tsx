import { Link, useLocation } from '@remix-run/react'
import school from 'icon:school'
import type { ReactElement } from 'react'
import type { TaughtRow } from '~/features/chat/assistant-screen.server'
import { languageOfScript } from '~/lib/language'
import { ActionButton } from '~/ui/admin/action-button'
import { DateAndTime } from '~/ui/admin/date-and-time'
import { type AdminList, ListLayout } from '~/ui/admin/list-layout'
import { type Column, RecordTable } from '~/ui/admin/record-table'
import { useScreenPath } from '~/ui/admin/use-screen-path'
import { Button } from '~/ui/button'
import { EmptyState } from '~/ui/empty-state'
import { Badge } from '~/ui/tone'

const COLUMNS: Column<TaughtRow>[] = [
  { heading: 'Question', cell: ({ question }) => <span lang={languageOfScript(question)}>{question}</span> },
  {
    heading: 'Topic',
    className: 'wide-cell',
    cell: ({ topic, formerTopic }) =>
      topic ?? (
        <>
          <Badge color="red">Topic is gone</Badge>
          <small>
            {formerTopic ? `The FAQ no longer has "${formerTopic}"` : 'It was deleted or unpublished.'}
          </small>
        </>
      ),
  },
  { heading: 'Taught', className: 'muted', cell: ({ createdAt }) => <DateAndTime time={createdAt} /> },
]

export function TaughtQuestions({ list }: { list: AdminList<TaughtRow> }): ReactElement {
  const screenPath = useScreenPath()
  const { pathname, search } = useLocation()
  if (list.total === 0 && !list.search) {
    const text = "When you answer a visitor's question, it is listed here with its topic."
    return <EmptyState icon={school} title="Nothing taught yet" text={text} />
  }
  return (
    <ListLayout list={list} plural="taught questions" keep={{ show: 'taught' }}>
      <RecordTable
        caption="Questions that you have taught"
        items={list.items}
        columns={COLUMNS}
        actions={({ id }) => (
          <div className="button-row">
            <Button asChild variant="outline" size="2">
              <Link to={screenPath({ view: id })} preventScrollReset>
                Change
              </Link>
            </Button>
            <ActionButton
              action={pathname + search}
              fields={{ remove: id }}
              variant="outline"
              color="red"
              size="2"
            >
              Remove
            </ActionButton>
          </div>
        )}
      />
    </ListLayout>
  )
}
