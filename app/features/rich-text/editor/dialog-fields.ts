import { useId } from 'react'
import type { FieldProps } from '~/ui/fields'

/** Describes an input of a dialog, which belongs to no Conform form. */
export function useDialogField(name: string, initialValue?: string, error?: string): FieldProps['field'] {
  const id = useId()
  return {
    id,
    name,
    initialValue,
    errorId: `${id}-error`,
    descriptionId: `${id}-hint`,
    errors: error ? [error] : undefined,
  }
}

export function typedIn(form: HTMLFormElement, name: string): string {
  const value = new FormData(form).get(name)
  return typeof value === 'string' ? value.trim() : ''
}
