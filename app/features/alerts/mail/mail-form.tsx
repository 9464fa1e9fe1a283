import type { ReactElement } from 'react'
import type { ServiceView } from '~/features/services/service'
import { FixedField, SecretInput, ServiceInput } from '~/features/services/service-fields'
import { ServiceForm } from '~/features/services/service-form'
import { FormSection } from '~/ui/admin/admin-form'
import { Select } from '~/ui/admin/fields'
import type { MailValues } from './mail-service.server'

const SECURITY_NAMES = { tls: 'SSL/TLS', starttls: 'STARTTLS', none: 'None (not encrypted)' }

type MailFormProps = { view: ServiceView<MailValues>; preset?: Partial<MailValues>; companyAddress: string }

export function MailForm({ view, preset, companyAddress }: MailFormProps): ReactElement {
  const isFixed = view.secret === 'fixed'
  const server = { view, variable: 'SMTP_URL' }
  return (
    <ServiceForm
      view={view}
      preset={preset}
      testLabel="Send Test Mail"
      offText="Nobody will be told of enquiries by email, and the saved password will be forgotten."
    >
      <FormSection title="Mail server">
        <ServiceInput {...server} name="host" label="Server" inputMode="url" required />
        <ServiceInput {...server} name="port" label="Port" inputMode="numeric" required isHalf />
        {isFixed ? (
          <FixedField label="Security" variable="SMTP_URL" isHalf>
            {SECURITY_NAMES[view.values.security]}
          </FixedField>
        ) : (
          <Select
            name="security"
            label="Security"
            options={Object.entries(SECURITY_NAMES)}
            hint="With None, others on the network can read the password and the mail."
            isHalf
          />
        )}
        <ServiceInput {...server} name="user" label="User Name" inputMode="email" isHalf />
        <SecretInput {...server} label="Password" isHalf />
      </FormSection>
      <FormSection title="Addresses">
        <ServiceInput
          view={view}
          variable="ENQUIRY_EMAIL"
          name="to"
          label="Send To"
          hint={`Separate several with commas. Left empty, it is ${companyAddress}, from the Company Profile.`}
          inputMode="email"
          isHalf
        />
        <ServiceInput
          view={view}
          variable="MAIL_FROM"
          name="from"
          label="Send From"
          hint={`Left empty, it is ${isFixed ? '' : 'the user name if that is a mailbox, or else '}${companyAddress}.`}
          inputMode="email"
          isHalf
        />
      </FormSection>
    </ServiceForm>
  )
}
