import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { useLoaderData } from '@remix-run/react'
import type { ReactElement } from 'react'
import { DeviceSwitch } from '~/features/alerts/push/device-switch'
import { findDevice, listOtherDevices, removeOtherDevice } from '~/features/alerts/push/devices.server'
import { InstallSteps } from '~/features/alerts/push/install-steps'
import { OtherDevices } from '~/features/alerts/push/other-devices'
import { sendTestPush } from '~/features/alerts/push/push.server'
import { listActiveStaff } from '~/features/auth/staff.server'
import { readFormFields } from '~/http/form.server'
import { idIn } from '~/http/record-id.server'
import { actOnRecord } from '~/http/record-screen.server'
import type { RouteHandle } from '~/http/route-handle'
import { sessionTokenOf } from '~/http/session-cookie.server'
import { signedInStaff } from '~/http/signed-in-staff.server'
import { sendForm, unlessUnchanged } from '~/ui/send-form'

export const handle: RouteHandle = { permission: 'staff' }
export const clientAction = sendForm
export const shouldRevalidate = unlessUnchanged

export async function loader({ request }: LoaderFunctionArgs) {
  const token = await sessionTokenOf(request)
  const device = findDevice(token)
  return {
    thisDevice: { isOn: device !== undefined, lastError: device?.lastError ?? null },
    hasTeam: listActiveStaff().length > 1,
    otherDevices: listOtherDevices(await signedInStaff(request), token),
  }
}

export async function action({ request }: ActionFunctionArgs) {
  const token = await sessionTokenOf(request)
  const { remove } = await readFormFields(request)
  if (remove) {
    return actOnRecord(
      request,
      {
        done: 'The device is signed out',
        failed: 'An error occurred while signing the device out.',
        activity: 'Signed out a device',
      },
      async () => removeOtherDevice(await signedInStaff(request), token, idIn(remove)),
    )
  }
  return actOnRecord(
    request,
    {
      done: 'Test alert sent. It should arrive within a minute.',
      failed: 'An error occurred while sending the alert.',
      activity: 'Sent a test alert',
    },
    () => sendTestPush(token),
  )
}

export default function PhoneAlerts(): ReactElement {
  const { thisDevice, hasTeam, otherDevices } = useLoaderData<typeof loader>()
  return (
    <div className="stack form-column">
      <DeviceSwitch {...thisDevice} hasTeam={hasTeam} />
      <InstallSteps />
      {otherDevices.length > 0 && <OtherDevices devices={otherDevices} />}
    </div>
  )
}
