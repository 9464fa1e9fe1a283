import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { useLoaderData } from '@remix-run/react'
import type { ReactElement } from 'react'
import { changePassword } from '~/features/auth/account.server'
import { passwordChangeSchema } from '~/features/auth/auth-schema'
import { CurrentPasswordInput, NewPasswordInputs } from '~/features/auth/password-inputs'
import { RecoveryCard } from '~/features/auth/recovery-code'
import { hasRecoveryCode } from '~/features/auth/recovery.server'
import { limitPasswordGuess } from '~/http/login.server'
import { saveSettings } from '~/http/record-screen.server'
import type { RouteHandle } from '~/http/route-handle'
import { sessionTokenOf } from '~/http/session-cookie.server'
import { signedInStaff } from '~/http/signed-in-staff.server'
import { AdminForm, FormSection } from '~/ui/admin/admin-form'
import { useSignedIn } from '~/ui/admin/signed-in'
import { useSaveCount } from '~/ui/admin/use-save-count'
import { sendFormWith, unlessUnchanged } from '~/ui/send-form'

const TEXTS = {
  done: 'Password updated successfully',
  failed: 'Failed to update password',
  activity: 'Changed their own password',
}

export const handle: RouteHandle = { permission: 'staff' }
export const clientAction = sendFormWith({ failedText: TEXTS.failed })
export const shouldRevalidate = unlessUnchanged

export async function loader({ request }: LoaderFunctionArgs) {
  return { hasCode: hasRecoveryCode(await signedInStaff(request)) }
}

export async function action({ request }: ActionFunctionArgs) {
  const staff = await signedInStaff(request)
  const session = await sessionTokenOf(request)
  return saveSettings(request, passwordChangeSchema, TEXTS, (change) =>
    limitPasswordGuess(session, () => changePassword(staff, change, session)),
  )
}

export default function AccountSettings(): ReactElement {
  const { hasCode } = useLoaderData<typeof loader>()
  const { name, username, isOwner } = useSignedIn()
  return (
    <div className="stack form-column">
      <p className="muted">
        You are signed in as {name}, with the username <strong>{username}</strong>.
      </p>
      <AdminForm
        key={useSaveCount()}
        defaults={{}}
        submitLabel="Update Password"
        errorTitle={passwordErrorTitle}
      >
        <FormSection
          title="Change password"
          hint="Changing it signs you out of every other phone and computer."
        >
          <CurrentPasswordInput />
          <NewPasswordInputs isHalf />
        </FormSection>
      </AdminForm>
      {isOwner && <RecoveryCard hasCode={hasCode} />}
    </div>
  )
}

function passwordErrorTitle(problem: string): string {
  return /required|at least|at most|do not match|same as/.test(problem) ? 'Validation Error' : 'Error'
}
