import { useActionData } from '@remix-run/react'
import type { ReactElement } from 'react'
import { Input } from '~/ui/admin/fields'
import { Notice } from '~/ui/notice'
import { formError, type FormResult } from '~/ui/send-form'
import { NewPasswordInputs } from './password-inputs'
import { SignInForm } from './sign-in-form'

export function RecoveryForm(): ReactElement {
  const failure = formError(useActionData<FormResult>())
  return (
    <SignInForm
      submitLabel="Set Password and Sign In"
      notices={failure && <Notice kind="error">{failure}</Notice>}
    >
      <Input
        name="code"
        label="Recovery Code"
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        required
      />
      <NewPasswordInputs />
    </SignInForm>
  )
}
