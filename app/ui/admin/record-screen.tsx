import { Link, useActionData, useLocation } from '@remix-run/react'
import fileOff from 'icon:file-off'
import plus from 'icon:plus'
import type { ReactElement, ReactNode } from 'react'
import { Button } from '~/ui/button'
import { EmptyState } from '~/ui/empty-state'
import { Icon } from '~/ui/icon'
import { DeleteButton, DeleteConfirmation } from './delete'
import { FormScreen } from './form-screen'
import { type AdminList, ListLayout } from './list-layout'
import { useSignedIn } from './signed-in'
import { useScreenPath } from './use-screen-path'

export type RecordView<Stored, Row = Stored> =
  | { mode: 'list'; list: AdminList<Row> }
  | { mode: 'new'; record?: undefined }
  | { mode: 'edit' | 'delete'; record?: Stored }

function RecordGone(): ReactElement {
  const listPath = useScreenPath()()
  return (
    <EmptyState
      icon={fileOff}
      title="This record no longer exists"
      text="It may have been deleted in another tab."
    >
      <Button asChild variant="outline">
        <Link to={listPath}>Back to the List</Link>
      </Button>
    </EmptyState>
  )
}

export type RecordTexts = {
  noun: string
  plural: string
  addLabel: string
  editLabel: string
  hasTrash?: boolean
  emptyText?: string
}

function deleteQuestion({ noun }: RecordTexts): string {
  return `Are you sure you want to delete this ${noun}?`
}

export function RowActions({
  id,
  name,
  texts,
}: {
  id: number
  name: string
  texts: RecordTexts
}): ReactElement {
  const editPath = useScreenPath()({ edit: id })
  return (
    <>
      <Button asChild variant="outline" size="2">
        <Link to={editPath}>
          Edit<span className="visually-hidden"> {name}</span>
        </Link>
      </Button>
      <DeleteButton id={id} name={name} question={deleteQuestion(texts)} />
    </>
  )
}

type RecordScreenProps<Stored, Row> = {
  view: RecordView<Stored, Row>
  texts: RecordTexts
  nameOf: (record: Stored) => string
  renderList: (items: Row[]) => ReactNode
  renderForm: (record: Stored | undefined, cancelPath: string) => ReactNode
  actions?: ReactNode
  filters?: ReactNode
  /** A search keeps these parameters of the filters. */
  keep?: Record<string, string | undefined>
}

export function RecordScreen<Stored extends { id: number }, Row>(
  props: RecordScreenProps<Stored, Row>,
): ReactElement {
  const { view, texts, nameOf, renderList, renderForm, actions, filters, keep } = props
  const screenPath = useScreenPath()
  const { pathname } = useLocation()
  const hasTypedText = useActionData() !== undefined
  const { isOwner } = useSignedIn()

  if (view.mode === 'list') {
    const add = (
      <Button asChild>
        <Link to={`${pathname}?action=new`}>
          <Icon path={plus} />
          {texts.addLabel}
        </Link>
      </Button>
    )
    return (
      <ListLayout
        list={view.list}
        plural={texts.plural}
        emptyText={isOwner ? texts.emptyText : undefined}
        filters={filters}
        keep={keep}
        actions={
          isOwner && (
            <>
              {actions}
              {add}
            </>
          )
        }
      >
        {renderList(view.list.items)}
      </ListLayout>
    )
  }
  if (view.mode === 'delete' && view.record) {
    const note = texts.hasTrash ? 'You can restore it from the Trash for 30 days.' : undefined
    return <DeleteConfirmation name={nameOf(view.record)} question={deleteQuestion(texts)} note={note} />
  }
  if (view.mode !== 'new' && !view.record && !hasTypedText) return <RecordGone />
  return (
    <FormScreen
      key={view.record?.id ?? 'new'}
      title={view.mode === 'new' ? texts.addLabel : texts.editLabel}
      exit={{ label: 'Cancel', path: screenPath() }}
    >
      {renderForm(view.record, screenPath())}
    </FormScreen>
  )
}
