import { FormProvider, getFormProps, useForm } from '@conform-to/react'
import { Form, useActionData, useNavigation } from '@remix-run/react'
import type { ReactElement, ReactNode } from 'react'
import { Input } from '~/ui/admin/fields'
import { Button } from '~/ui/button'
import type { FormResult } from '~/ui/send-form'

type SignInFormProps = {
  submitLabel: string
  reloadDocument?: boolean
  notices: ReactNode
  /** These fields follow the username. */
  children: ReactNode
}

export function SignInForm({
  submitLabel,
  reloadDocument,
  notices,
  children,
}: SignInFormProps): ReactElement {
  const [form] = useForm({ lastResult: useActionData<FormResult>() })
  const isSending = useNavigation().formMethod === 'POST'
  return (
    <FormProvider context={form.context}>
      <Form method="post" className="form-grid" reloadDocument={reloadDocument} {...getFormProps(form)}>
        {notices}
        <Input name="username" label="Username" autoComplete="username" autoCapitalize="none" required />
        {children}
        <Button type="submit" disabled={isSending}>
          {isSending ? 'Signing in...' : submitLabel}
        </Button>
      </Form>
    </FormProvider>
  )
}
