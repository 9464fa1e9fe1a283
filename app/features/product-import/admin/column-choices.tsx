import { Card, TextField } from '@radix-ui/themes'
import chevronDown from 'icon:chevron-down'
import type { ReactElement } from 'react'
import { type Column, COLUMN_FIELD_LABELS, type Layout } from '~/features/product-import/layout/layout'
import { columnInputName } from '~/features/product-import/layout/revise-choices'
import { Button } from '~/ui/button'
import { Icon } from '~/ui/icon'

export function columnTitle({ letter, heading }: Column): string {
  return heading ? `${letter}: ${heading}` : `Column ${letter}`
}

function guessInWords({ field, heading, letter }: Column): string[] {
  if (!field) return []
  const label = field === 'specification' ? 'Specification' : COLUMN_FIELD_LABELS[field]
  return [heading.toLowerCase() === label.toLowerCase() ? label : `${heading || letter} → ${label}`]
}

function ColumnChoice({ column }: { column: Column }): ReactElement {
  const name = columnInputName(column.index)
  return (
    <div className="column-choice">
      <div>
        <label htmlFor={name}>{columnTitle(column)}</label>
        <p id={`${name}-samples`} className="muted fine-print">
          {column.samples.join(' · ') || 'Empty'}
        </p>
      </div>
      <select
        id={name}
        name={name}
        className="select"
        defaultValue={column.field ?? ''}
        aria-describedby={`${name}-samples`}
      >
        <option value="">Do not import</option>
        {Object.entries(COLUMN_FIELD_LABELS).map(([field, label]) => (
          <option key={field} value={field}>
            {label}
          </option>
        ))}
      </select>
    </div>
  )
}

/** Shows what each column was taken to hold, as fields of the preview's form. */
export function ColumnChoices({ layout, isBusy }: { layout: Layout; isBusy: boolean }): ReactElement {
  const { sheets, sheet, headerRow, columns, questions } = layout
  return (
    <Card asChild size="3">
      <details
        className="column-choices"
        open={questions.some(({ kind }) => kind === 'name-column')}
        suppressHydrationWarning
      >
        <summary>
          <strong className="card-heading">Columns</strong>
          <span className="column-choices-action">
            Change <Icon path={chevronDown} />
          </span>
          <span className="muted fine-print">
            {columns.flatMap(guessInWords).join(' · ') || 'None was recognised'}
          </span>
        </summary>
        <div className="stack-small">
          <div className="form-grid">
            {sheets.length > 1 && (
              <div className="field field-half">
                <label htmlFor="sheet">Sheet</label>
                <select id="sheet" name="sheet" className="select" defaultValue={sheet}>
                  {sheets.map(({ name }, index) => (
                    <option key={index} value={index}>
                      {name}
                    </option>
                  ))}
                </select>
              </div>
            )}
            <div className="field field-half">
              <label htmlFor="headerRow">Row that holds the headings</label>
              <TextField.Root
                id="headerRow"
                name="headerRow"
                size="3"
                type="number"
                min={0}
                max={9_999_999}
                required
                defaultValue={headerRow}
                aria-describedby="headerRow-hint"
              />
              <p id="headerRow-hint" className="muted fine-print">
                0 if there is none. Changing it guesses the columns again.
              </p>
            </div>
          </div>
          <div>
            {columns.map((column) => (
              <ColumnChoice key={column.index} column={column} />
            ))}
          </div>
          <div className="button-row">
            <Button type="submit" name="intent" value="preview" variant="outline" disabled={isBusy}>
              Update Preview
            </Button>
          </div>
        </div>
      </details>
    </Card>
  )
}
