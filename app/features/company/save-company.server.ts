import { sanitiseHtml } from '~/features/rich-text/sanitise.server'
import { write } from '~db/connection'
import type { CompanyChanges } from './company-schema'
import { saveSharedSettings, settingsRevision } from './shared-settings.server'

export function companyRevision(): number {
  return settingsRevision()
}

export function saveCompany({
  expectedRevision,
  privacyPolicy,
  termsOfService,
  ...changes
}: CompanyChanges): Promise<void> {
  const legalTexts = {
    privacyPolicy: privacyPolicy && sanitiseHtml(privacyPolicy),
    termsOfService: termsOfService && sanitiseHtml(termsOfService),
  }
  return write(() => saveSharedSettings({ company: { ...changes, ...legalTexts } }, expectedRevision))
}
