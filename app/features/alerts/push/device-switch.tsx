import { Card } from '@radix-ui/themes'
import { useRevalidator } from '@remix-run/react'
import { type ReactElement, useState } from 'react'
import { useHydrated } from 'remix-utils/use-hydrated'
import { ExpectedError } from '~/lib/errors'
import { ActionButton } from '~/ui/admin/action-button'
import { useSignedIn } from '~/ui/admin/signed-in'
import { Button } from '~/ui/button'
import { Notice } from '~/ui/notice'
import { Badge } from '~/ui/tone'
import { pushSupport, type Support, turnOff, turnOn } from './this-device'

const OBSTACLES: Record<Exclude<Support, 'ready'>, { title: string; text: string }> = {
  blocked: {
    title: 'Notifications are blocked for this website',
    text: "Tap the icon beside the address, choose Permissions, and allow Notifications. If you opened this from the home screen, allow them in the phone's Settings, under Notifications. Then load this page again.",
  },
  'needs installing': {
    title: 'Add the back office to your Home Screen first',
    text: 'An iPhone gives alerts only to websites on its Home Screen. The steps are below.',
  },
  insecure: {
    title: 'Alerts need a secure address',
    text: 'Ask whoever installed this website for its address that begins with https.',
  },
  unsupported: {
    title: 'This browser cannot give alerts',
    text: 'Use Chrome on Android, or an iPhone with iOS 16.4 or later. A private tab gives no alerts.',
  },
}

type DeviceSwitchProps = { isOn: boolean; lastError: string | null; hasTeam: boolean }

export function DeviceSwitch({ isOn, lastError, hasTeam }: DeviceSwitchProps): ReactElement {
  const { id } = useSignedIn()
  const { revalidate, state } = useRevalidator()
  const [isWorking, setIsWorking] = useState(false)
  const [failure, setFailure] = useState<string>()
  const support = useHydrated() ? pushSupport() : undefined
  const obstacle = support && support !== 'ready' ? OBSTACLES[support] : undefined

  async function change(): Promise<void> {
    setIsWorking(true)
    setFailure(undefined)
    try {
      await (isOn ? turnOff() : turnOn(id))
      revalidate()
    } catch (error) {
      setFailure(
        error instanceof ExpectedError
          ? error.message
          : 'That did not work. Check your connection, and try again.',
      )
    } finally {
      setIsWorking(false)
    }
  }

  return (
    <Card size="3" className="stack-small">
      <h2 className="card-heading">
        This device <Badge color={isOn ? 'green' : 'gray'}>{isOn ? 'Alerts on' : 'Alerts off'}</Badge>
      </h2>
      <p>
        You are told of each new enquiry,{hasTeam && ' of one that is assigned to you,'} and at 8 AM of the
        follow-ups that are due. Logging out stops the alerts here until you sign in again.
      </p>
      <noscript>
        <Notice kind="warning" title="Turning alerts on or off needs JavaScript" />
      </noscript>
      {obstacle && (
        <Notice kind="warning" title={obstacle.title}>
          {obstacle.text}
        </Notice>
      )}
      {failure && !obstacle && <Notice kind="error">{failure}</Notice>}
      {lastError && (
        <Notice kind="warning" title="The last alert did not reach this device">
          {lastError}
        </Notice>
      )}
      <div className="button-row">
        {isOn && <ActionButton fields={{ send: 'test' }}>Send Test Alert</ActionButton>}
        {(support === 'ready' || (support && isOn)) && (
          <Button
            variant={isOn ? 'outline' : 'solid'}
            disabled={isWorking || state !== 'idle'}
            onClick={() => void change()}
          >
            {isOn ? 'Turn Off' : 'Turn On Alerts'}
          </Button>
        )}
      </div>
    </Card>
  )
}
