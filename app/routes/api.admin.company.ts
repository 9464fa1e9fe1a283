import { z } from 'zod/v4'
import { ACTIVITY } from '~/features/activity/activity-texts'
import { followRewordedFaq } from '~/features/chat/reworded-faq.server'
import { companyChangesSchema } from '~/features/company/company-schema'
import { translatableCompany } from '~/features/company/company-translations.server'
import { readStoredCompany } from '~/features/company/company.server'
import { companyRevision, saveCompany } from '~/features/company/save-company.server'
import { withYearsKept, withYearsSpelt } from '~/features/company/spelt-years.server'
import { TRANSLATED_COMPANY_FIELDS } from '~/features/company/translated-fields'
import { translationsJson } from '~/features/translations/read-translations.server'
import { translationsAnswer } from '~/features/translations/translation-schema'
import { htmlWarnings } from '~/features/rich-text/warnings.server'
import * as answers from '~/http/api/answers'
import { apiRoute, endpoint } from '~/http/api/endpoint.server'

const documentedBody = companyChangesSchema.extend({
  translations: translationsAnswer(TRANSLATED_COMPANY_FIELDS).optional(),
})
// These may be cleared with null, but are always read as text.
const text = z.string().optional()
const answer = answers
  .storedSettings(documentedBody)
  .extend({ story: text, mission: text, vision: text, sourcing: text })

function readProfile(): object {
  const company = readStoredCompany()
  return {
    ...company,
    translations: translationsJson(translatableCompany(company)),
    revision: companyRevision(),
  }
}

const route = apiRoute({
  GET: endpoint({
    summary: 'The company profile',
    permission: 'owner',
    answer,
    handle: () => withYearsSpelt(readProfile()),
  }),
  PUT: endpoint({
    summary: 'Change the given fields of the company profile',
    permission: 'owner',
    activity: ACTIVITY.company,
    body: companyChangesSchema,
    documentedBody,
    answer: answer.extend(answers.htmlWarnings),
    async handle({ body }) {
      await saveCompany(withYearsKept(body, readProfile()), followRewordedFaq)
      return {
        ...withYearsSpelt(readProfile()),
        ...(await htmlWarnings(['privacyPolicy', 'termsOfService'], body, readStoredCompany())),
      }
    },
  }),
})

export { route as loader, route as action }
