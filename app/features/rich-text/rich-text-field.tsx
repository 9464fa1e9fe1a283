import type { ReactElement } from 'react'
import { type FieldProps, TextAreaField } from '~/ui/fields'

export function RichTextField({ field, label, hint }: FieldProps): ReactElement {
  return <TextAreaField className="editor-source" {...{ field, label, hint }} />
}
