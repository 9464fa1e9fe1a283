import { useActionData } from '@remix-run/react'
import { type ReactElement, useEffect } from 'react'
import { Input } from '~/ui/admin/fields'
import { LOGIN_ERROR } from '~/ui/admin/sign-in-again'
import { Notice } from '~/ui/notice'
import { formError, type FormResult } from '~/ui/send-form'
import { showToast } from '~/ui/toast'
import { RESUME_FIELD } from './auth-schema'
import { SignInForm } from './sign-in-form'

export function LoginForm(): ReactElement {
  const reply = useActionData<FormResult & { held?: [string, string][] }>()
  const failure = reply?.unsent === 0 ? LOGIN_ERROR : formError(reply)
  const title = failure === LOGIN_ERROR ? 'Error' : 'Login failed'

  useEffect(() => {
    if (failure) showToast({ kind: 'error', title, text: failure })
  }, [reply, title, failure])

  const notices = (
    <>
      {reply?.held && (
        <>
          <Notice kind="info">Your session has ended. Sign in, and your changes will be saved.</Notice>
          <input type="hidden" name={RESUME_FIELD} value="1" />
        </>
      )}
      {reply?.held?.map(([name, value], index) => (
        <input key={index} type="hidden" name={name} value={decodeURIComponent(value)} />
      ))}
      {failure && (
        <Notice kind="error" title={title}>
          {failure}
        </Notice>
      )}
    </>
  )
  return (
    // Only the browser's own submission follows the redirect that posts the held fields again.
    <SignInForm submitLabel="Sign In" reloadDocument={Boolean(reply?.held)} notices={notices}>
      <Input name="password" label="Password" type="password" autoComplete="current-password" required />
    </SignInForm>
  )
}
