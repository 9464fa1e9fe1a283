import type { ActionFunctionArgs, MetaFunction } from '@remix-run/node'
import { Link } from '@remix-run/react'
import type { ReactElement } from 'react'
import { recoverySchema } from '~/features/auth/auth-schema'
import { RecoveryForm } from '~/features/auth/recovery-form'
import { SignInCard } from '~/features/back-office/sign-in-card'
import { redirectWithFlash } from '~/http/flash.server'
import { readFormData, submitForm } from '~/http/form.server'
import { attemptRecovery } from '~/http/login.server'
import type { RouteHandle } from '~/http/route-handle'
import { passHeadersOn } from '~/http/screen.server'
import { sessionCookie } from '~/http/session-cookie.server'
import { ADMIN_PATHS } from '~/lib/paths'
import { sendFormWith, unlessUnchanged } from '~/ui/send-form'
import '~/admin.css'

const FAILED = 'An error occurred while setting the password. Please try again.'
const DONE = {
  text: 'Your new password is set.',
  warning: 'Your recovery code is used up. Make a new one under Account Settings.',
}

export const handle: RouteHandle = { permission: 'anyone' }
export const meta: MetaFunction = () => [
  { title: 'Forgot Your Password' },
  { name: 'robots', content: 'noindex, nofollow' },
]
export const headers = passHeadersOn
export const clientAction = sendFormWith({ failedText: FAILED })
export const shouldRevalidate = unlessUnchanged

export async function action({ request }: ActionFunctionArgs) {
  return submitForm(await readFormData(request), recoverySchema, FAILED, async (recovery) => {
    const cookie = await sessionCookie(await attemptRecovery(request, recovery))
    return redirectWithFlash(ADMIN_PATHS.accountSettings, DONE, [cookie])
  })
}

export default function Recover(): ReactElement {
  return (
    <SignInCard title="Forgot Your Password" backLink={<Link to={ADMIN_PATHS.login}>Back to sign in</Link>}>
      <p className="muted">Ask an owner to reset it. If you are an owner, you can use your recovery code.</p>
      <RecoveryForm />
      <p className="muted fine-print">
        No code, and no other owner? Whoever installed this website can let you back in.
      </p>
    </SignInCard>
  )
}
