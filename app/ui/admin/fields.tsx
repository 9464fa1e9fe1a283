// The fields of an AdminForm, each bound by its name.
import { useField } from '@conform-to/react'
import type { ComponentProps, ReactElement } from 'react'
import {
  controlProps,
  FieldFrame,
  type FieldProps,
  InputField,
  SelectField,
  TextAreaField,
} from '~/ui/fields'

export type Named<Props> = Omit<Props, 'field' | 'name'> & { name: string }

export function Input({ name, ...props }: Named<ComponentProps<typeof InputField>>): ReactElement {
  const [field] = useField(name)
  return <InputField field={field} {...props} />
}

export function TextBox({ name, ...props }: Named<ComponentProps<typeof TextAreaField>>): ReactElement {
  const [field] = useField(name)
  return <TextAreaField field={field} rows={3} {...props} />
}

export function Select({ name, ...props }: Named<ComponentProps<typeof SelectField>>): ReactElement {
  const [field] = useField(name)
  return <SelectField field={field} {...props} />
}

export function CheckBox({ name, label, hint }: Named<FieldProps>): ReactElement {
  const [field] = useField(name)
  const { defaultValue, ...control } = controlProps({ field, hint })
  return (
    <div className="check-field">
      {/* An unticked box posts nothing, which would read as "leave it as it is". */}
      <input type="hidden" name={name} value="off" />
      <label>
        <input type="checkbox" {...control} defaultChecked={[field.initialValue].flat().includes('on')} />
        {label}
      </label>
      {hint && (
        <p id={field.descriptionId} className="muted fine-print">
          {hint}
        </p>
      )}
    </div>
  )
}

/** A control that the browser draws itself, such as a colour well or a slider. */
export function NativeInput({
  name,
  label,
  hint,
  isHalf,
  ...input
}: Named<FieldProps & ComponentProps<'input'>>): ReactElement {
  const [field] = useField(name)
  return (
    <FieldFrame {...{ field, label, hint, isHalf }}>
      <input className="native-input" {...controlProps({ field, hint })} {...input} />
    </FieldFrame>
  )
}
