import { getFieldsetProps, useField } from '@conform-to/react'
import plus from 'icon:plus'
import trash from 'icon:trash'
import { type ComponentType, type ReactElement, type ReactNode, useRef, useState } from 'react'
import { Button, IconButton } from '~/ui/button'
import { Icon } from '~/ui/icon'
import { Input, TextBox } from './fields'

type Column = {
  name: string
  label: string
  isLong?: boolean
  /** This control is drawn in place of a text box. */
  Control?: ComponentType<{ name: string; label: string }>
}
type RowsFieldProps = { name: string; legend: string; hint?: string; noun: string; columns: Column[] }

const SPARE_ROWS = [0, 1, 2]

/** Gives the default value of a RowsField, so that an empty list starts with a row to type in. */
export function atLeastOneRow(rows: readonly object[] = []): readonly object[] {
  return rows.length > 0 ? rows : [{}]
}

type RowProps = {
  name: string
  label: string
  columns: Column[]
  isSpare?: boolean
  autoFocus?: boolean
  children?: ReactNode
}

function Row({ name, label, columns, isSpare, autoFocus, children }: RowProps): ReactElement {
  return (
    <div className={isSpare ? 'rows-field-row without-js' : 'rows-field-row'} role="group" aria-label={label}>
      {columns.map((column, index) => {
        const Control = column.Control ?? (column.isLong ? TextBox : Input)
        return (
          <Control
            key={column.name}
            name={`${name}.${column.name}`}
            label={column.label}
            {...(autoFocus && index === 0 && { autoFocus })}
            {...(column.isLong && { rows: 2 })}
          />
        )
      })}
      {children}
    </div>
  )
}

/** Edits a list of records. Without JavaScript, spare rows stand in for Add, and emptying a row removes it. */
export function RowsField({ name, legend, hint, noun, columns }: RowsFieldProps): ReactElement {
  const [field, form] = useField<Record<string, string>[]>(name)
  // `getFieldList` throws on anything but a list, which a hand-made post can put here.
  const rows = Array.isArray(field.initialValue) ? field.getFieldList() : []
  const addButton = useRef<HTMLButtonElement>(null)
  const [hasAdded, setHasAdded] = useState(false)

  // Add and Remove are not submit buttons, because Enter in a text box presses the form's first one.
  function add(): void {
    setHasAdded(true)
    form.insert({ name })
  }

  function remove(index: number): void {
    form.remove({ name, index })
    // The form learns from input events that it has unsaved changes.
    addButton.current?.dispatchEvent(new Event('input', { bubbles: true }))
    addButton.current?.focus()
  }

  return (
    <fieldset className="rows-field" {...getFieldsetProps(field)}>
      <legend>{legend}</legend>
      {hint && <p className="muted fine-print">{hint}</p>}
      {rows.map((row, index) => (
        <Row
          key={row.key}
          name={row.name}
          label={`${noun} ${index + 1}`}
          columns={columns}
          autoFocus={hasAdded}
        >
          <IconButton
            className="needs-js"
            icon={trash}
            label={`Remove ${noun.toLowerCase()} ${index + 1}`}
            onClick={() => remove(index)}
          />
        </Row>
      ))}
      {/* Hidden spare rows are posted too: a list that posted nothing would read as "leave it as it is". */}
      {SPARE_ROWS.map((spare) => {
        const index = rows.length + spare
        return (
          <Row
            key={spare}
            name={`${name}[${index}]`}
            label={`${noun} ${index + 1}`}
            columns={columns}
            isSpare
          />
        )
      })}
      {field.errors && (
        <p id={field.errorId} className="field-error">
          {field.errors[0]}
        </p>
      )}
      <Button
        ref={addButton}
        type="button"
        variant="outline"
        size="2"
        className="needs-js add-row"
        onClick={add}
      >
        <Icon path={plus} />
        Add {noun}
      </Button>
    </fieldset>
  )
}
