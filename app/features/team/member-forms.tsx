import type { ReactElement } from 'react'
import { ADMIN_PATHS } from '~/lib/paths'
import { countOf } from '~/lib/plural'
import { AdminForm, FormSection } from '~/ui/admin/admin-form'
import { Confirmation } from '~/ui/admin/confirmation'
import { Input, Select } from '~/ui/admin/fields'
import { useSignedIn } from '~/ui/admin/signed-in'
import { type Member, ROLE_NAMES } from './member'

const AS_TYPED = { autoComplete: 'off', autoCapitalize: 'none', autoCorrect: 'off', spellCheck: false }

/** The password is in view, so that the owner can pass it on and their browser does not save it as their own. */
function PasswordInput({ label }: { label: string }): ReactElement {
  const hint = 'At least 8 characters. Pass it on yourself: it can be changed under Account Settings.'
  return <Input name="newPassword" label={label} hint={hint} required {...AS_TYPED} />
}

type MemberFormProps = { member?: Member; isLastOwner?: boolean; keepsUsername?: boolean }

export function MemberForm({ member, isLastOwner, keepsUsername }: MemberFormProps): ReactElement {
  return (
    <AdminForm
      defaults={
        member ? { name: member.name, newUsername: member.username, role: member.role } : { role: 'sales' }
      }
      revision={member?.revision}
      submitLabel={member ? 'Save Changes' : 'Add Staff'}
      cancelPath={ADMIN_PATHS.staff}
    >
      <FormSection title={member?.name ?? 'Details'}>
        <Input
          name="name"
          label="Name"
          hint="Notes and changes are signed with it."
          autoComplete="off"
          required
          isHalf
        />
        <Input
          name="newUsername"
          label="Username"
          hint={keepsUsername ? 'The first account keeps its username.' : 'They sign in with it.'}
          readOnly={keepsUsername}
          required
          isHalf
          {...AS_TYPED}
        />
        <Select
          name="role"
          label="Role"
          options={isLastOwner ? [['owner', ROLE_NAMES.owner]] : Object.entries(ROLE_NAMES)}
          hint={
            isLastOwner
              ? 'The last owner stays an owner.'
              : 'Sales work on enquiries, and read chats and the catalogue. Owners can do everything.'
          }
        />
        {!member && <PasswordInput label="Password" />}
      </FormSection>
    </AdminForm>
  )
}

export function PasswordResetForm({ member }: { member: Member }): ReactElement {
  const hint =
    useSignedIn().id === member.id
      ? 'You will be signed out of every other phone and computer.'
      : `They will be signed out everywhere${member.role === 'owner' ? ', and their recovery code will stop working' : ''}.`
  return (
    <AdminForm defaults={{}} submitLabel="Reset Password" cancelPath={ADMIN_PATHS.staff}>
      <FormSection title={member.name} hint={hint}>
        <PasswordInput label="New Password" />
      </FormSection>
    </AdminForm>
  )
}

export function DeactivationForm({ member: { id, name, openEnquiries } }: { member: Member }): ReactElement {
  const isSelf = useSignedIn().id === id
  return (
    <Confirmation
      question={`Deactivate ${isSelf ? 'your own account' : name}?`}
      submitLabel="Deactivate"
      cancelPath={ADMIN_PATHS.staff}
    >
      <p>
        {isSelf ? 'You are' : 'They are'} signed out at once, and phone alerts stop.
        {openEnquiries > 0 &&
          ` ${countOf(openEnquiries, 'open enquiry becomes', 'open enquiries become')} unassigned.`}
      </p>
      <p className="muted">
        The name stays on earlier notes and changes. An owner can reactivate the account.
      </p>
    </Confirmation>
  )
}
