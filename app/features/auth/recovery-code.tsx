import { Card } from '@radix-ui/themes'
import { Link } from '@remix-run/react'
import type { ReactElement } from 'react'
import { ADMIN_PATHS } from '~/lib/paths'
import { AdminForm, FormSection } from '~/ui/admin/admin-form'
import { useSignedIn } from '~/ui/admin/signed-in'
import { Button } from '~/ui/button'
import { Notice } from '~/ui/notice'
import { CurrentPasswordInput } from './password-inputs'

const PURPOSE = 'If you forget your password, a recovery code lets you set a new one from the sign-in page.'

export function RecoveryCard({ hasCode }: { hasCode: boolean }): ReactElement {
  return (
    <Card asChild size="3">
      <section className="stack-small">
        <h2 className="card-heading">Recovery code</h2>
        <p className="muted fine-print">
          {PURPOSE}{' '}
          {hasCode
            ? 'You have one. Make a new one if it is lost, or if someone else may have it.'
            : 'You have none.'}
        </p>
        <div className="button-row">
          <Button asChild variant="outline">
            <Link to={ADMIN_PATHS.recoveryCode}>{hasCode ? 'Make a New Code' : 'Make a Recovery Code'}</Link>
          </Button>
        </div>
      </section>
    </Card>
  )
}

export function RecoveryCodeForm({ hasCode }: { hasCode: boolean }): ReactElement {
  return (
    <AdminForm defaults={{}} submitLabel="Make Code" cancelPath={ADMIN_PATHS.accountSettings}>
      <FormSection
        title="Recovery code"
        hint={hasCode ? `${PURPOSE} Your earlier code will stop working.` : PURPOSE}
      >
        <CurrentPasswordInput />
      </FormSection>
    </AdminForm>
  )
}

export function NewRecoveryCode({ code }: { code: string }): ReactElement {
  return (
    <Card asChild size="3">
      <section className="stack-small">
        <h2 className="card-heading">Your recovery code</h2>
        <p className="recovery-code" role="status" translate="no">
          {code}
        </p>
        <Notice kind="warning" title="Write it down now">
          It is not shown again, and it works once. Keep it with your username,{' '}
          <strong>{useSignedIn().username}</strong>, and as safe as a key: whoever has both can take over your
          account.
        </Notice>
        <div className="button-row">
          <Button asChild>
            <Link to={ADMIN_PATHS.accountSettings} replace>
              I Have Written It Down
            </Link>
          </Button>
        </div>
      </section>
    </Card>
  )
}
