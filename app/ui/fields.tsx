import type { FieldMetadata } from '@conform-to/react'
import { TextArea, type TextAreaProps, TextField } from '@radix-ui/themes'
import type { ReactElement, ReactNode } from 'react'
import { useEarlyTyping } from './use-early-typing'

export type Field = Pick<
  FieldMetadata<unknown>,
  'id' | 'name' | 'errorId' | 'descriptionId' | 'errors' | 'initialValue'
>

export type FieldProps = {
  field: Field
  label: string
  hint?: ReactNode
  /** Shares its row with the next field where there is room. */
  isHalf?: boolean
}

type ControlProps = {
  id: string
  name: string
  defaultValue?: string
  autoFocus?: true
  'aria-invalid'?: true
  'aria-describedby'?: string
}

/** Ties a control to its label, hint and error. */
export function controlProps({ field, hint }: Pick<FieldProps, 'field' | 'hint'>): ControlProps {
  return {
    id: field.id,
    name: field.name,
    defaultValue: typeof field.initialValue === 'string' ? field.initialValue : undefined,
    // Takes a visitor without JavaScript to the first error, which may be below the fold.
    autoFocus: field.errors ? true : undefined,
    'aria-invalid': field.errors ? true : undefined,
    'aria-describedby':
      [field.errors && field.errorId, hint && field.descriptionId].filter(Boolean).join(' ') || undefined,
  }
}

export function FieldFrame({
  field,
  label,
  hint,
  isHalf,
  children,
}: FieldProps & { children: ReactNode }): ReactElement {
  return (
    <div className={isHalf ? 'field field-half' : 'field'}>
      <label htmlFor={field.id}>{label}</label>
      {children}
      {field.errors && (
        <p id={field.errorId} className="field-error">
          {field.errors[0]}
        </p>
      )}
      {hint && (
        <p id={field.descriptionId} className="muted fine-print">
          {hint}
        </p>
      )}
    </div>
  )
}

export function InputField({
  field,
  label,
  hint,
  isHalf,
  ...input
}: FieldProps & TextField.RootProps): ReactElement {
  return (
    <FieldFrame {...{ field, label, hint, isHalf }}>
      <TextField.Root size="3" {...controlProps({ field, hint })} {...input} />
    </FieldFrame>
  )
}

export function TextAreaField({
  field,
  label,
  hint,
  isHalf,
  ...textArea
}: FieldProps & TextAreaProps): ReactElement {
  const ref = useEarlyTyping(field.id)
  return (
    <FieldFrame {...{ field, label, hint, isHalf }}>
      <TextArea ref={ref} size="3" rows={5} {...controlProps({ field, hint })} {...textArea} />
    </FieldFrame>
  )
}

type SelectFieldProps = FieldProps & {
  options: [value: string, label: string][]
  placeholder?: string
  required?: boolean
}

/** The browser's own select: Radix's needs JavaScript. */
export function SelectField({ options, placeholder, required, ...frame }: SelectFieldProps): ReactElement {
  return (
    <FieldFrame {...frame}>
      <select className="select" required={required} {...controlProps(frame)}>
        {placeholder && <option value="">{placeholder}</option>}
        {options.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </FieldFrame>
  )
}

export function HiddenField({ field }: { field: Field }): ReactElement {
  return <input type="hidden" name={field.name} defaultValue={controlProps({ field }).defaultValue} />
}
