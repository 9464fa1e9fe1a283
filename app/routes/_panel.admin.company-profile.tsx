import type { ActionFunctionArgs } from '@remix-run/node'
import { useLoaderData, useSearchParams } from '@remix-run/react'
import type { ReactElement } from 'react'
import { ACTIVITY } from '~/features/activity/activity-texts'
import { followRewordedFaq } from '~/features/chat/reworded-faq.server'
import { DetailsFields } from '~/features/company/admin/details-fields'
import { profileFormSchema } from '~/features/company/admin/profile-form-schema.server'
import { AboutFields, FaqFields, HomeFields, LegalFields } from '~/features/company/admin/text-fields'
import { translatableCompany } from '~/features/company/company-translations.server'
import { readStoredCompany } from '~/features/company/company.server'
import { parseOpeningHours } from '~/features/company/opening-hours'
import { companyRevision, saveCompany } from '~/features/company/save-company.server'
import { FIELDS_BY_TAB, TRANSLATED_COMPANY_FIELDS } from '~/features/company/translated-fields'
import { htmlWarnings, lossLines } from '~/features/rich-text/warnings.server'
import { translationDefaults, TranslationFields } from '~/features/translations/admin/translation-fields'
import { placesOf, waitingWarning } from '~/features/translations/read-translations.server'
import { saveSettings } from '~/http/record-screen.server'
import type { RouteHandle } from '~/http/route-handle'
import { AdminForm } from '~/ui/admin/admin-form'
import { LinkTabs } from '~/ui/admin/link-tabs'
import { atLeastOneRow } from '~/ui/admin/rows-field'
import { useSaveCount } from '~/ui/admin/use-save-count'
import { sendFormWith, unlessUnchanged } from '~/ui/send-form'

const DETAILS = { key: 'details', title: 'Details', Fields: DetailsFields }
const TABS = [
  DETAILS,
  { key: 'home', title: 'Home', Fields: HomeFields },
  { key: 'about', title: 'About', Fields: AboutFields },
  { key: 'faq', title: 'FAQ', Fields: FaqFields },
  { key: 'legal', title: 'Legal', Fields: LegalFields },
]

const TEXTS = {
  done: 'Company profile saved successfully',
  failed: 'An error occurred while saving the company profile.',
  activity: ACTIVITY.company,
}

export const handle: RouteHandle = { permission: 'owner' }
export const clientAction = sendFormWith({ failedText: TEXTS.failed })
export const shouldRevalidate = unlessUnchanged

export function loader() {
  const company = readStoredCompany()
  const values = {
    ...company,
    phones: company.phones.join('\n'),
    emails: company.emails.join('\n'),
    claims: company.claims.join('\n'),
    commitments: company.commitments.join('\n'),
    statistics: atLeastOneRow(company.statistics),
    coreValues: atLeastOneRow(company.coreValues),
    management: atLeastOneRow(company.management),
    facilities: atLeastOneRow(company.facilities),
    faq: atLeastOneRow(company.faq),
    openingHours: parseOpeningHours(company.openingHours),
  }
  return { values, places: placesOf(translatableCompany(company)), revision: companyRevision() }
}

export function action({ request }: ActionFunctionArgs) {
  return saveSettings(
    request,
    profileFormSchema,
    TEXTS,
    (changes) => saveCompany(changes, followRewordedFaq),
    async (sent) => {
      const company = readStoredCompany()
      const losses = await htmlWarnings(['privacyPolicy', 'termsOfService'], sent, company)
      return [waitingWarning(translatableCompany(company)), ...lossLines(losses)]
    },
  )
}

export default function CompanyProfile(): ReactElement {
  const { values, places: all, revision } = useLoaderData<typeof loader>()
  const [query] = useSearchParams()
  const { key, Fields } = TABS.find((tab) => tab.key === query.get('tab')) ?? DETAILS
  const places = all.filter(({ field }) => FIELDS_BY_TAB[key]?.some((own) => own === field))
  return (
    <div className="stack form-column">
      <LinkTabs
        label="Parts of the profile"
        current={key}
        tabs={TABS.map((tab) => ({ ...tab, path: `?tab=${tab.key}` }))}
      />
      <AdminForm
        key={`${key} ${useSaveCount()}`}
        defaults={{ ...values, translations: translationDefaults(places) }}
        revision={revision}
        submitLabel="Save Profile"
      >
        <Fields />
        {places.length > 0 && (
          <TranslationFields
            fields={TRANSLATED_COMPANY_FIELDS}
            places={places}
            hint={
              key === 'details'
                ? undefined
                : 'Keep placeholders such as {city} as they are. A new row appears here once it is saved.'
            }
          />
        )}
      </AdminForm>
    </div>
  )
}
