import { Table } from '@radix-ui/themes'
import type { ReactElement, ReactNode } from 'react'

const MAX_ONE_LINE_LENGTH = 16

export type Column<Item> = {
  heading: string
  cell: (item: Item) => ReactNode
  className?: string
}

type RecordTableProps<Item> = {
  caption: string
  items: Item[]
  /** The first column heads its row. */
  columns: Column<Item>[]
  actions?: (item: Item) => ReactNode
}

/** An empty cell shows a dash in the table, and is left out of a phone's card. A short text stays on one line. */
function cellClass(content: ReactNode, className = ''): string {
  if (!content) return 'blank-cell'
  return typeof content === 'string' && content.length <= MAX_ONE_LINE_LENGTH
    ? `${className} short-cell`
    : className
}

export function RecordTable<Item extends { id: number | string }>({
  caption,
  items,
  columns,
  actions,
}: RecordTableProps<Item>): ReactElement {
  return (
    <Table.Root variant="surface" className="record-table rows-as-cards">
      <caption className="visually-hidden">{caption}</caption>
      <Table.Header>
        <Table.Row>
          {columns.map(({ heading }) => (
            <Table.ColumnHeaderCell key={heading}>{heading}</Table.ColumnHeaderCell>
          ))}
          {actions && <Table.ColumnHeaderCell className="action-cell">Actions</Table.ColumnHeaderCell>}
        </Table.Row>
      </Table.Header>
      <Table.Body>
        {items.map((item) => (
          <Table.Row key={item.id}>
            {columns.map(({ heading, cell, className }, index) => {
              const content = cell(item)
              if (index === 0) return <Table.RowHeaderCell key={heading}>{content}</Table.RowHeaderCell>
              return (
                <Table.Cell key={heading} className={cellClass(content, className)}>
                  {content || '-'}
                </Table.Cell>
              )
            })}
            {actions && <Table.Cell className="action-cell">{actions(item)}</Table.Cell>}
          </Table.Row>
        ))}
      </Table.Body>
    </Table.Root>
  )
}
