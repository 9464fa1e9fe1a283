import { useField } from '@conform-to/react'
import plus from 'icon:plus'
import trash from 'icon:trash'
import { type ReactElement, useRef, useState } from 'react'
import { Button, IconButton } from '~/ui/button'
import { Icon } from '~/ui/icon'
import { Input, TextBox } from './fields'

type Column = { name: string; label: string; isLong?: boolean }
type RowsFieldProps = { name: string; legend: string; noun: string; columns: Column[] }

const SPARE_ROWS_WITHOUT_JS = 3

/** A list of records. Without JavaScript, spare rows stand in for Add, and emptying a row removes it. */
export function RowsField({ name, legend, noun, columns }: RowsFieldProps): ReactElement {
  const [field] = useField<unknown[]>(name)
  const element = useRef<HTMLFieldSetElement>(null)
  const [firstSpare] = useState(() => Math.max(1, field.initialValue?.length ?? 0))
  const [indexes, setIndexes] = useState(() => Array.from({ length: firstSpare }, (_, index) => index))
  const spares = Array.from({ length: SPARE_ROWS_WITHOUT_JS }, (_, offset) => firstSpare + offset)
  const nextIndex = useRef(firstSpare + SPARE_ROWS_WITHOUT_JS)

  function remove(index: number): void {
    setIndexes(indexes.filter((other) => other !== index))
    element.current?.dispatchEvent(new Event('input', { bubbles: true }))
    element.current?.querySelector<HTMLElement>('.add-row')?.focus()
  }

  const row = (index: number, position: number, className = ''): ReactElement => (
    <div
      key={index}
      className={`rows-field-row ${className}`}
      role="group"
      aria-label={`${noun} ${position + 1}`}
    >
      {columns.map(({ name: column, label, isLong }, columnIndex) => {
        const Control = isLong ? TextBox : Input
        const isJustAdded = columnIndex === 0 && index >= firstSpare + SPARE_ROWS_WITHOUT_JS
        return (
          <Control
            key={column}
            name={`${name}[${index}].${column}`}
            label={label}
            autoFocus={isJustAdded}
            {...(isLong && { rows: 2 })}
          />
        )
      })}
      <IconButton
        className="needs-js"
        icon={trash}
        label={`Remove ${noun.toLowerCase()} ${position + 1}`}
        onClick={() => remove(index)}
      />
    </div>
  )

  return (
    <fieldset ref={element} className="rows-field">
      <legend>{legend}</legend>
      {indexes.map((index, position) => row(index, position))}
      {spares.map((index) => row(index, index, 'without-js'))}
      {field.errors && <p className="field-error">{field.errors[0]}</p>}
      <Button
        type="button"
        variant="outline"
        size="2"
        className="needs-js add-row"
        onClick={() => setIndexes([...indexes, nextIndex.current++])}
      >
        <Icon path={plus} />
        Add {noun.toLowerCase()}
      </Button>
    </fieldset>
  )
}
