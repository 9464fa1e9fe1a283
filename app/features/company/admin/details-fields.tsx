import { getInputProps, useField } from '@conform-to/react'
import { TextField } from '@radix-ui/themes'
import { Link } from '@remix-run/react'
import type { ReactElement } from 'react'
import { DAY_NAMES } from '~/features/company/opening-hours'
import { ADMIN_PATHS } from '~/lib/paths'
import { FormSection } from '~/ui/admin/admin-form'
import { Input, TextBox } from '~/ui/admin/fields'
import { focusIfInvalid } from '~/ui/fields'

function Time({ name, label }: { name: string; label: string }): ReactElement {
  const [field] = useField<string>(name)
  return (
    <TextField.Root
      size="3"
      aria-label={label}
      {...getInputProps(field, { type: 'time' })}
      {...focusIfInvalid(field)}
    />
  )
}

function OpeningHours(): ReactElement {
  const [{ errors }] = useField('openingHours')
  return (
    <div className="opening-hours">
      {DAY_NAMES.map((day, index) => (
        <div key={day}>
          <span>{day.slice(0, 3)}</span>
          <Time name={`openingHours[${index}].opens`} label={`${day} opens`} />
          <Time name={`openingHours[${index}].closes`} label={`${day} closes`} />
        </div>
      ))}
      {errors && <p className="field-error">{errors[0]}</p>}
    </div>
  )
}

export function DetailsFields(): ReactElement {
  return (
    <>
      <FormSection
        title="Company"
        hint={
          <>
            To change the logo, go to <Link to={ADMIN_PATHS.seoSettings}>the SEO settings</Link>.
          </>
        }
      >
        <Input name="name" label="Company Name" required isHalf />
        <Input name="shortName" label="Short Name" hint="Shown beside the logo." required isHalf />
        <Input name="tagline" label="Tagline" isHalf />
        <Input name="director" label="Director" isHalf />
        <Input name="businessType" label="Business Type" />
        <Input
          name="foundingYear"
          label="Founding Year"
          hint="The year that visitors see."
          inputMode="numeric"
          required
          isHalf
        />
        <Input
          name="yearEstablished"
          label="Year Established"
          hint="For your records; not shown."
          inputMode="numeric"
          required
          isHalf
        />
        <Input name="gstin" label="GSTIN" isHalf />
        <Input name="drugLicence" label="Drug Licence" isHalf />
        <Input
          name="assistantName"
          label="Assistant Name"
          hint="The title of the chat. It follows the short name, unless you change it."
          required
          isHalf
        />
      </FormSection>
      <FormSection title="Contacts">
        <TextBox
          name="phones"
          label="Phone Numbers"
          hint="One on each line. Call buttons use the first."
          required
          isHalf
        />
        <TextBox
          name="emails"
          label="Email Addresses"
          hint="One on each line. The first is the main one."
          required
          isHalf
        />
        <Input
          name="whatsapp"
          type="tel"
          label="WhatsApp Number"
          hint="Leave empty to hide the WhatsApp buttons."
          isHalf
        />
      </FormSection>
      <FormSection
        title="Address"
        hint="For the map's position, press and hold your building in a map app, and paste the two numbers into Latitude."
      >
        <Input name="streetAddress" label="Street Address" required />
        <Input name="addressLocality" label="City" required isHalf />
        <Input name="addressRegion" label="State" isHalf />
        <Input name="postalCode" label="Postal Code" isHalf />
        <Input name="addressCountry" label="Country Code" required isHalf />
        <Input name="latitude" label="Latitude" inputMode="decimal" required isHalf />
        <Input name="longitude" label="Longitude" inputMode="decimal" required isHalf />
      </FormSection>
      <FormSection
        title="Business hours"
        hint="Opening and closing time. Leave both empty on a closed day, and all empty to show no hours."
      >
        <OpeningHours />
      </FormSection>
    </>
  )
}
