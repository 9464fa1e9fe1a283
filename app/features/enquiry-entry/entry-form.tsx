import { useField } from '@conform-to/react'
import { Card } from '@radix-ui/themes'
import { useActionData } from '@remix-run/react'
import { type ReactElement, useState } from 'react'
import { ENTERED_SOURCES, SOURCES } from '~/features/enquiries/enquiry'
import type { TypedFields } from '~/features/quote-list/list-form.server'
import { PastedLineList } from '~/features/quote-list/pasted-lines'
import { LANGUAGE_NAMES } from '~/lib/language'
import { ADMIN_PATHS } from '~/lib/paths'
import { AdminForm, FormSection } from '~/ui/admin/admin-form'
import { Input, Select, TextBox } from '~/ui/admin/fields'
import type { FormResult } from '~/ui/send-form'
import type { LineCheck } from './line-check.server'

type EntryReply = FormResult & { check?: LineCheck }

function SourceChoices(): ReactElement {
  const [field] = useField<string>('source')
  return (
    <div className="field" role="radiogroup" aria-labelledby={field.id}>
      <span id={field.id} className="enquiry-label">
        Came by
      </span>
      <div className="choices">
        {ENTERED_SOURCES.map((source) => (
          <label key={source} className="choice">
            <input
              type="radio"
              className="visually-hidden"
              name={field.name}
              value={source}
              defaultChecked={source === field.initialValue}
            />
            {SOURCES[source]}
          </label>
        ))}
      </div>
      {field.errors && <p className="field-error">{field.errors[0]}</p>}
    </div>
  )
}

function CheckedLines(): ReactElement | null {
  const reply = useActionData<EntryReply>()
  // A post that never arrived has no lines, so the form keeps those of the last one that did.
  const [answered, setAnswered] = useState(reply)
  if (reply?.check && reply !== answered) setAnswered(reply)
  if (!answered?.check?.lines.length) return null

  const { lines, version } = answered.check
  const posted = answered.initialValue as TypedFields
  return (
    <PastedLineList
      key={version}
      lines={lines}
      typed={posted.checkedVersion === version ? posted : {}}
      advice="Nothing is saved yet. Choose a product where one fits, and press Save Enquiry."
      keepLabel="Keep as written"
      takesFocus={Object.keys(answered.error ?? {}).length === 0}
    >
      <input type="hidden" name="checkedVersion" value={version} />
    </PastedLineList>
  )
}

/** Autofill is off, because it would offer the details of whoever is typing. */
export function EntryForm(): ReactElement {
  return (
    <AdminForm
      defaults={{ source: 'phone', language: 'en' }}
      submitLabel="Save Enquiry"
      cancelPath={ADMIN_PATHS.contactSubmissions}
    >
      <Card size="3">
        <div className="form-grid">
          <SourceChoices />
          <Input name="name" label="Name" autoComplete="off" autoCapitalize="words" required isHalf />
          <Input name="phone" label="Phone" type="tel" autoComplete="off" isHalf />
          <TextBox
            name="pasted"
            label="Products"
            hint="Paste the buyer's list, or type one product on each line."
            placeholder={'DL meth 500 kg\nLysine HCl - 10 bags'}
            rows={4}
          />
          <TextBox name="message" label="Message (optional)" rows={2} />
        </div>
      </Card>
      <CheckedLines />
      <FormSection title="More about the buyer (optional)">
        <Input name="town" label="Town" autoComplete="off" isHalf />
        <Input name="company" label="Company" autoComplete="off" isHalf />
        <Input name="email" label="Email" type="email" autoComplete="off" isHalf />
        <Select name="language" label="Language" options={Object.entries(LANGUAGE_NAMES)} isHalf />
      </FormSection>
    </AdminForm>
  )
}
