import type { ReactElement } from 'react'
import { Input, type Named } from '~/ui/admin/fields'
import type { FieldProps } from '~/ui/fields'

type FileFieldProps = Named<FieldProps> & { kind: 'image' | 'document'; required?: boolean }

/** Holds the address of an image or a PDF. */
export function FileField({ kind, ...field }: FileFieldProps): ReactElement {
  return (
    <Input
      inputMode="url"
      placeholder={kind === 'image' ? 'Address of an image' : 'Address of a PDF'}
      {...field}
    />
  )
}
