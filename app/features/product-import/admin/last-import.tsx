import { Card } from '@radix-ui/themes'
import { Form, Link, useNavigation } from '@remix-run/react'
import type { ReactElement } from 'react'
import type { LeftAlone } from '~/features/product-import/storing/last-import.server'
import { formatDateAndTime } from '~/lib/dates'
import type { Page } from '~/lib/paging'
import { ADMIN_PATHS, withQuery } from '~/lib/paths'
import { countOf, formatCount } from '~/lib/plural'
import { type Column, RecordTable } from '~/ui/admin/record-table'
import { Button } from '~/ui/button'
import { Notice } from '~/ui/notice'
import { RequestKeyField } from '~/ui/request-key-field'
import { Pagination } from '~/ui/pagination'
import type { ProductImportRow } from '~db/schema/imports'

const LEFT_ALONE_COLUMNS: Column<LeftAlone>[] = [
  {
    heading: 'Product',
    cell: ({ id, name, isInTrash }) => (
      <Link to={isInTrash ? ADMIN_PATHS.trash : withQuery(ADMIN_PATHS.products, { edit: id })}>{name}</Link>
    ),
  },
  { heading: 'Why', cell: ({ reason }) => reason },
]

function ImportFacts({ last }: { last: ProductImportRow }): ReactElement {
  return (
    <p>
      <strong>{last.fileName}</strong>, on {formatDateAndTime(last.importedAt)}:{' '}
      {countOf(last.created, 'product')} created and {formatCount(last.updated)} updated.
    </p>
  )
}

export function UndoLink({ importId }: { importId: number }): ReactElement {
  return (
    <Button asChild variant="outline" color="red">
      <Link to={withQuery(ADMIN_PATHS.productImport, { undo: importId })}>Undo This Import</Link>
    </Button>
  )
}

export function LastImport({
  last,
  leftAlone,
}: {
  last: ProductImportRow
  leftAlone: Page<LeftAlone>
}): ReactElement {
  return (
    <Card asChild size="3">
      <section className="stack-small">
        <h2 className="card-heading">Last import</h2>
        <ImportFacts last={last} />
        {last.undoneAt ? (
          <p>
            It was undone on {formatDateAndTime(last.undoneAt)}.{' '}
            {leftAlone.total > 0 && `The undo left ${countOf(leftAlone.total, 'product')} alone:`}
          </p>
        ) : (
          <div className="button-row">
            <UndoLink importId={last.id} />
          </div>
        )}
        {leftAlone.total > 0 && (
          <RecordTable caption="Products left alone" items={leftAlone.items} columns={LEFT_ALONE_COLUMNS} />
        )}
        <Pagination {...leftAlone} />
      </section>
    </Card>
  )
}

export function UndoConfirmation({
  last,
  problem,
}: {
  last: ProductImportRow
  problem?: string
}): ReactElement {
  const isUndoing = useNavigation().formMethod === 'POST'
  return (
    <Card asChild size="3">
      <Form method="post" replace className="stack-small confirmation">
        <RequestKeyField />
        <h2 className="card-heading">Are you sure you want to undo this import?</h2>
        {problem && <Notice kind="error">{problem}</Notice>}
        <ImportFacts last={last} />
        <p className="muted">
          The products that it created are removed, and those that it updated go back to what they were. Any
          that were edited since are left alone, and listed afterwards.
        </p>
        <div className="button-row">
          <Button type="submit" color="red" disabled={isUndoing}>
            {isUndoing ? 'Undoing...' : 'Undo Import'}
          </Button>
          <Button asChild variant="outline">
            <Link to={ADMIN_PATHS.productImport}>Cancel</Link>
          </Button>
        </div>
      </Form>
    </Card>
  )
}
