import { TextField } from '@radix-ui/themes'
import { type FormEvent, type ReactElement, useState } from 'react'
import { fetchInTime } from '~/lib/fetch-in-time'
import { ADMIN_PATHS, withQuery } from '~/lib/paths'
import { Button } from '~/ui/button'
import { Modal } from '~/ui/modal'
import { useSignedIn } from './signed-in'

export const LOGIN_ERROR = 'An error occurred during login.'

/** A fetcher would first load the login route's script, and Remix reloads the page if that fails. */
async function signIn(username: string, password: string): Promise<string | undefined> {
  try {
    const body = new URLSearchParams({ username, password })
    const { type, status } = await fetchInTime(withQuery(ADMIN_PATHS.login, { quiet: 1 }), {
      method: 'POST',
      body,
      redirect: 'manual',
    })
    if (type === 'opaqueredirect') return undefined
    // A carrier's own page or a proxy's error says nothing about the password.
    if (status < 400 || status >= 500) return LOGIN_ERROR
    return status === 429
      ? 'Too many failed sign-ins. Please wait a few minutes.'
      : 'Invalid username or password.'
  } catch {
    return LOGIN_ERROR
  }
}

/** Renews an ended session over the screen that is being edited, so that nothing typed there is lost. */
export function SignInAgain({
  onSignedIn,
  onClose,
}: {
  onSignedIn: () => void
  onClose: () => void
}): ReactElement {
  const { username } = useSignedIn()
  const [password, setPassword] = useState('')
  const [problem, setProblem] = useState<string>()
  const [isBusy, setBusy] = useState(false)

  function onSubmit(event: FormEvent): void {
    event.preventDefault()
    setBusy(true)
    void signIn(username, password).then((failure) => {
      setBusy(false)
      setProblem(failure)
      if (!failure) onSignedIn()
    })
  }

  return (
    <Modal
      title="Your session has ended"
      description="Your changes are still here. Enter the password to save them."
      maxWidth={425}
      onClose={onClose}
    >
      <form className="stack" onSubmit={onSubmit}>
        <input hidden autoComplete="username" value={username} readOnly />
        <div className="field">
          <label htmlFor="sign-in-again">Password</label>
          <TextField.Root
            id="sign-in-again"
            size="3"
            type="password"
            autoComplete="current-password"
            required
            value={password}
            onChange={(event) => setPassword(event.target.value)}
          />
          {problem && (
            <p className="field-error" role="alert">
              {problem}
            </p>
          )}
        </div>
        <Button type="submit" disabled={isBusy}>
          {isBusy ? 'Signing in...' : 'Sign In and Save'}
        </Button>
      </form>
    </Modal>
  )
}
