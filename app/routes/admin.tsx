import {
  type ActionFunctionArgs,
  json,
  type LinksFunction,
  type LoaderFunctionArgs,
  type MetaFunction,
  redirect,
} from '@remix-run/node'
import { Link, useLoaderData } from '@remix-run/react'
import type { ReactElement } from 'react'
import { USERNAME } from '~/features/auth/account.server'
import { loginSchema, RESUME_FIELD } from '~/features/auth/auth-schema'
import { LoginForm } from '~/features/auth/login-form'
import { isSessionLive } from '~/features/auth/sessions.server'
import { SignInCard } from '~/features/back-office/sign-in-card'
import { INSTALL_LINKS } from '~/features/back-office/manifest'
import { redirectWithFlash, withFlash } from '~/http/flash.server'
import { readFormData, submitForm } from '~/http/form.server'
import { adminReturnPath, attemptLogin, heldFields } from '~/http/login.server'
import { queryOf } from '~/http/query.server'
import type { RouteHandle } from '~/http/route-handle'
import { passHeadersOn } from '~/http/screen.server'
import { sessionCookie, sessionTokenOf } from '~/http/session-cookie.server'
import { ADMIN_PATHS, PATHS } from '~/lib/paths'
import { settings } from '~/lib/settings.server'
import { FlashMessage } from '~/ui/admin/flash-message'
import { LOGIN_ERROR } from '~/ui/admin/sign-in-again'
import { Notice } from '~/ui/notice'
import { sendForm, unlessUnchanged } from '~/ui/send-form'
import '~/admin.css'

export const handle: RouteHandle = { permission: 'anyone' }
export const links: LinksFunction = () => INSTALL_LINKS
export const meta: MetaFunction = () => [
  { title: 'Admin Login' },
  { name: 'robots', content: 'noindex, nofollow' },
]
export const headers = passHeadersOn
export const clientAction = sendForm
export const shouldRevalidate = unlessUnchanged

export async function loader({ request }: LoaderFunctionArgs) {
  const { next, resume } = queryOf(request)
  // After a refused post Remix calls this loader as a GET with the post's headers. A redirect would read as success.
  const followsPost = request.headers.has('Content-Type')
  if (!resume && !followsPost && isSessionLive(await sessionTokenOf(request)))
    throw redirect(adminReturnPath(next) ?? ADMIN_PATHS.dashboard)
  const { isDemo, adminPassword } = settings()
  return withFlash(request, {
    demo: isDemo && adminPassword ? { username: USERNAME, password: adminPassword } : null,
  })
}

/** `resume` names a form that was posted after its session ended: its fields are kept and posted again. */
export async function action({ request }: ActionFunctionArgs) {
  const { next, resume, quiet } = queryOf(request)
  const formData = await readFormData(request)
  // The address alone resumes nothing, or a link could have a sign-in posted on to a delete.
  const isInterrupted = Boolean(resume) && !formData.has('username')
  const resumePath = isInterrupted || formData.has(RESUME_FIELD) ? adminReturnPath(resume) : undefined
  // Remix escapes each `<` of a reply by a call of its own, which for 2 MB of them takes 100 ms.
  const held =
    resumePath && heldFields(formData).map(([name, value]) => [name, encodeURIComponent(value)] as const)
  if (isInterrupted) return json({ held }, { status: 401 })

  // The held fields are in the answer once already.
  for (const [name] of held || []) formData.delete(name)
  const reply = await submitForm(formData, loginSchema, LOGIN_ERROR, async (login) => {
    const cookie = await sessionCookie(await attemptLogin(request, login))
    if (resumePath || quiet)
      return redirect(resumePath ?? ADMIN_PATHS.dashboard, {
        status: resumePath ? 307 : 303,
        headers: { 'Set-Cookie': cookie },
      })
    const flash = { title: 'Login successful', text: 'Welcome to the admin dashboard.' }
    return redirectWithFlash(adminReturnPath(next ?? resume) ?? ADMIN_PATHS.dashboard, flash, [cookie])
  })
  if (reply.status < 400) return reply
  return json({ ...(await reply.json()), held }, { status: reply.status, headers: reply.headers })
}

export default function Login(): ReactElement {
  const { flash, demo } = useLoaderData<typeof loader>()
  return (
    <SignInCard
      title="Admin Login"
      flash={<FlashMessage flash={flash} />}
      backLink={
        <Link to={PATHS.home} reloadDocument>
          Back to the website
        </Link>
      }
    >
      <LoginForm />
      <p className="fine-print">
        <Link to={ADMIN_PATHS.recover}>Forgot your password?</Link>
      </p>
      {demo && (
        <Notice kind="info" title="Demo credentials">
          Username: {demo.username}
          <br />
          Password: {demo.password}
        </Notice>
      )}
    </SignInCard>
  )
}
