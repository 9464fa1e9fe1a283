import type { ReactElement } from 'react'
import { type GuideLanguage, languagesOf, subjectName } from '~/features/guide/guide'
import type { EntryOrigin, StoredEntry } from '~/features/guide/manage-entries.server'
import { LANGUAGE_NAMES } from '~/lib/language'
import { RecordScreen, type RecordTexts, type RecordView, RowActions } from '~/ui/admin/record-screen'
import { type Column, RecordTable } from '~/ui/admin/record-table'
import { Notice } from '~/ui/notice'
import { Badge, type BadgeColor } from '~/ui/tone'
import { EntryForm } from './entry-form'

const TEXTS: RecordTexts = {
  noun: 'guide entry',
  plural: 'guide entries',
  addLabel: 'Add New Entry',
  editLabel: 'Edit Entry',
  hasTrash: true,
}

const ORIGINS: Record<EntryOrigin, { name: string; color: BadgeColor }> = {
  supplied: { name: 'Supplied', color: 'gray' },
  edited: { name: 'Edited', color: 'blue' },
  staff: { name: 'Your own', color: 'green' },
}

type Row = Pick<StoredEntry, 'id' | 'title' | 'subject' | 'isPublished' | 'origin'> & {
  languages: GuideLanguage[]
}

export function entryRowOf(entry: StoredEntry): Row {
  const { id, title, subject, isPublished, origin } = entry
  return { id, title, subject, isPublished, origin, languages: languagesOf(entry) }
}

const COLUMNS: Column<Row>[] = [
  {
    heading: 'Title',
    cell: ({ title, isPublished, languages }) => (
      <>
        {title} {!isPublished && <Badge color="gray">Unpublished</Badge>}
        <small>{languages.map((language) => LANGUAGE_NAMES[language]).join(', ')}</small>
      </>
    ),
  },
  { heading: 'Subject', cell: ({ subject }) => subjectName(subject) },
  {
    heading: 'Origin',
    cell: ({ origin }) => <Badge color={ORIGINS[origin].color}>{ORIGINS[origin].name}</Badge>,
  },
]

type EntryScreenProps = { view: RecordView<StoredEntry, Row>; question: string }

export function EntryScreen({ view, question }: EntryScreenProps): ReactElement {
  return (
    <>
      {view.mode === 'list' && (
        <Notice kind="info">
          The supplied entries were written by an AI model, and no veterinarian has checked them. An upgrade
          may correct them, but never one that you have edited, unpublished or deleted.
        </Notice>
      )}
      <RecordScreen
        view={view}
        texts={TEXTS}
        nameOf={({ title }) => title}
        renderList={(entries) => (
          <RecordTable
            caption="Guide entries"
            items={entries}
            columns={COLUMNS}
            actions={({ id, title }) => <RowActions id={id} name={title} texts={TEXTS} />}
          />
        )}
        renderForm={(entry, cancelPath) => <EntryForm {...{ entry, question, cancelPath }} />}
      />
    </>
  )
}
