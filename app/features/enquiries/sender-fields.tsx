import type { ReactElement } from 'react'
import { InputField } from '~/ui/fields'
import type { EnquiryFields } from './enquiry-form'

export function SenderFields({
  fields,
  isBrief = false,
}: {
  fields: EnquiryFields
  isBrief?: boolean
}): ReactElement {
  return (
    <>
      <InputField field={fields.name} label="Name" autoComplete="name" required isHalf />
      <InputField field={fields.email} label="Email" type="email" autoComplete="email" required isHalf />
      {!isBrief && (
        <>
          <InputField field={fields.phone} label="Phone" type="tel" autoComplete="tel" required isHalf />
          <InputField field={fields.company} label="Company (optional)" autoComplete="organization" isHalf />
        </>
      )}
    </>
  )
}
