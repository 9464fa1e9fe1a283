import type { ReactElement, ReactNode } from 'react'

export type Column<Item> = {
  heading: string
  cell: (item: Item) => ReactNode
  className?: string
}

type RecordTableProps<Item> = {
  caption: string
  items: Item[]
  /** The first one heads its row. */
  columns: Column<Item>[]
  actions?: (item: Item) => ReactNode
}

export function RecordTable<Item extends { id: number | string }>({
  caption,
  items,
  columns,
  actions,
}: RecordTableProps<Item>): ReactElement {
  return (
    <table className="data-table record-table">
      <caption className="visually-hidden">{caption}</caption>
      <thead>
        <tr>
          {columns.map(({ heading }) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
          {actions && (
            <th scope="col" className="action-cell">
              Actions
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {items.map((item) => (
          <tr key={item.id}>
            {columns.map(({ heading, cell, className }, index) => {
              const content = cell(item)
              if (index === 0)
                return (
                  <th key={heading} scope="row">
                    {content}
                  </th>
                )
              // A dash in the table, and nothing on a phone's card.
              return (
                <td key={heading} className={content ? className : 'blank-cell'}>
                  {content || '-'}
                </td>
              )
            })}
            {actions && <td className="action-cell">{actions(item)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  )
}
