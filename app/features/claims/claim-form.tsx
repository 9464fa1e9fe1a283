import type { ReactElement } from 'react'
import { PLACEHOLDERS } from '~/features/company/admin/placeholders'
import { ADMIN_PATHS } from '~/lib/paths'
import { AdminForm, FormSection } from '~/ui/admin/admin-form'
import { Input, TextBox } from '~/ui/admin/fields'
import { FormScreen } from '~/ui/admin/form-screen'
import type { Claim } from './claim'

const LABELS: Record<string, string> = {
  value: 'Figure',
  label: 'Label',
  title: 'Title',
  question: 'Question',
  answer: 'Answer',
}
const MAX_ONE_LINE_LENGTH = 40

export function ClaimForm({ claim: { key, label, shownOn, fields } }: { claim: Claim }): ReactElement {
  return (
    <FormScreen title="Edit Text">
      <AdminForm defaults={{ fields }} submitLabel="Save" cancelPath={`${ADMIN_PATHS.claims}#${key}`}>
        <FormSection title={label} hint={`${shownOn}. ${PLACEHOLDERS}`}>
          {Object.entries(fields).map(([name, text]) => {
            const Control = text.length > MAX_ONE_LINE_LENGTH ? TextBox : Input
            return <Control key={name} name={`fields.${name}`} label={LABELS[name] ?? 'Text'} required />
          })}
        </FormSection>
      </AdminForm>
    </FormScreen>
  )
}
