import { sanitiseHtml } from '~/features/rich-text/sanitise.server'
import { write } from '~db/connection'
import { preferenceRevision, savePreference } from '~db/preferences'
import { checkRevision } from '~db/records'
import type { CompanyChanges } from './company-schema'

export function companyRevision(): number {
  return preferenceRevision(['company'])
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
  return write(() => {
    checkRevision(companyRevision(), expectedRevision)
    savePreference('company', { ...changes, ...legalTexts })
  })
}
