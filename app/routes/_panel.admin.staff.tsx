import type { ActionFunctionArgs } from '@remix-run/node'
import { useLoaderData, useSearchParams } from '@remix-run/react'
import type { ReactElement } from 'react'
import { USERNAME } from '~/features/auth/account.server'
import { isLastOwner, type Member } from '~/features/team/member'
import { DeactivationForm, MemberForm, PasswordResetForm } from '~/features/team/member-forms'
import { MemberList } from '~/features/team/member-list'
import { listMembers } from '~/features/team/members.server'
import type { RouteHandle } from '~/http/route-handle'
import { submitStaffForm } from '~/http/staff-forms.server'
import { FormScreen } from '~/ui/admin/form-screen'
import { sendFormWith, unlessUnchanged } from '~/ui/send-form'

const FAILED = 'An error occurred while saving the account.'

export const handle: RouteHandle = { permission: 'owner' }
export const clientAction = sendFormWith({ failedText: FAILED })
export const shouldRevalidate = unlessUnchanged

export function loader() {
  return { team: listMembers(), fixedUsername: USERNAME }
}

export function action({ request }: ActionFunctionArgs) {
  return submitStaffForm(request, FAILED)
}

export default function StaffScreen(): ReactElement {
  const { team, fixedUsername } = useLoaderData<typeof loader>()
  const [query] = useSearchParams()
  const named = (view: string): Member | undefined => team.find(({ id }) => String(id) === query.get(view))
  const [edited, reset, deactivated] = ['edit', 'reset', 'deactivate'].map(named)

  if (deactivated?.isActive) return <DeactivationForm member={deactivated} />
  if (!edited && !reset && query.get('action') !== 'new') return <MemberList team={team} />
  return (
    <FormScreen key={query.toString()} title={reset ? 'Reset Password' : edited ? 'Edit Staff' : 'Add Staff'}>
      {reset ? (
        <PasswordResetForm member={reset} />
      ) : (
        <MemberForm
          member={edited}
          isLastOwner={edited && isLastOwner(edited, team)}
          keepsUsername={edited?.username === fixedUsername}
        />
      )}
    </FormScreen>
  )
}
