import { DataList } from '@radix-ui/themes'
import { useLocation } from '@remix-run/react'
import { type ReactElement, useEffect } from 'react'
import type { ListName, ReportRow } from '~/features/product-import/report'
import type { ListedRow, PreviewView } from '~/features/product-import/upload-view.server'
import { withQuery } from '~/lib/paths'
import { LinkTabs } from '~/ui/admin/link-tabs'
import { type Column, RecordTable } from '~/ui/admin/record-table'
import { Pagination } from '~/ui/pagination'
import { RowActions } from './row-actions'
import { ROWS_ANCHOR } from './rows-anchor'

function Details({ text, details = [], changes = [] }: ReportRow): ReactElement {
  return (
    <>
      {text}
      {details.length + changes.length > 0 && (
        <DataList.Root orientation="vertical" className="import-changes">
          {details.map(({ label, value }) => (
            <DataList.Item key={label}>
              <DataList.Label>{label}</DataList.Label>
              <DataList.Value>{value}</DataList.Value>
            </DataList.Item>
          ))}
          {changes.map(({ label, before, after }) => (
            <DataList.Item key={label}>
              <DataList.Label>{label}</DataList.Label>
              <DataList.Value>
                {before ? <del>{before}</del> : <span className="muted">empty</span>} → <ins>{after}</ins>
              </DataList.Value>
            </DataList.Item>
          ))}
        </DataList.Root>
      )}
    </>
  )
}

const ROW: Column<ListedRow> = { heading: 'Row', cell: ({ row }) => `Row ${row}` }
const PRODUCT: Column<ListedRow> = {
  heading: 'Product',
  cell: ({ name, row }) =>
    name ? (
      <>
        {name} <small>Row {row}</small>
      </>
    ) : (
      `Row ${row}`
    ),
}
const textColumn = (heading: string): Column<ListedRow> => ({ heading, cell: (row) => <Details {...row} /> })

const LISTS: Record<ListName, { title: string; columns: Column<ListedRow>[] }> = {
  errors: { title: 'Errors', columns: [ROW, textColumn('What to correct')] },
  created: { title: 'To create', columns: [PRODUCT, textColumn('Details')] },
  updated: { title: 'To update', columns: [PRODUCT, textColumn('Changes')] },
  unchanged: { title: 'Unchanged', columns: [PRODUCT] },
  skipped: { title: 'Skipped', columns: [{ ...PRODUCT, heading: 'Row' }, textColumn('Why')] },
}

export function PreviewRows({
  counts,
  list,
  rows,
  isBusy,
}: PreviewView & { isBusy: boolean }): ReactElement | null {
  const { pathname, search } = useLocation()
  const query = Object.fromEntries(new URLSearchParams(search))
  const listPath = `${withQuery(pathname, { ...query, list })}#${ROWS_ANCHOR}`
  // Turning a page, or the progress of a large file, would otherwise leave staff at the top of the screen.
  const isListNamed = Boolean(query.list ?? query.page)
  useEffect(() => {
    if (isListNamed) document.getElementById(ROWS_ANCHOR)?.scrollIntoView()
  }, [isListNamed, rows.page])
  const tabs = (Object.keys(LISTS) as ListName[])
    .filter((name) => counts[name] > 0)
    .map((key) => ({
      key,
      title: LISTS[key].title,
      count: counts[key],
      path: `${pathname}?list=${key}#${ROWS_ANCHOR}`,
    }))
  if (tabs.length === 0) return null
  return (
    <div id={ROWS_ANCHOR} className="stack-small import-rows">
      <LinkTabs label="Rows of the file" tabs={tabs} current={list} />
      <RecordTable
        caption={LISTS[list].title}
        items={rows.items}
        columns={LISTS[list].columns}
        actions={(row) => <RowActions {...row} listPath={listPath} isBusy={isBusy} />}
      />
      <Pagination {...rows} />
    </div>
  )
}
