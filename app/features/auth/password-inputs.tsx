import type { ReactElement } from 'react'
import { Input } from '~/ui/admin/fields'
import { useSignedIn } from '~/ui/admin/signed-in'

/** The hidden username tells a password manager which account's password to fill in. */
export function CurrentPasswordInput(): ReactElement {
  return (
    <>
      <input hidden autoComplete="username" value={useSignedIn().username} readOnly />
      <Input
        name="currentPassword"
        label="Current Password"
        type="password"
        autoComplete="current-password"
        required
      />
    </>
  )
}

export function NewPasswordInputs({ isHalf }: { isHalf?: boolean }): ReactElement {
  const shared = { type: 'password', autoComplete: 'new-password', required: true, isHalf } as const
  return (
    <>
      <Input name="newPassword" label="New Password" hint="At least 8 characters." {...shared} />
      <Input name="confirmPassword" label="Confirm New Password" {...shared} />
    </>
  )
}
