import { companyChangesSchema } from '~/features/company/company-schema'
import { readStoredCompany } from '~/features/company/company.server'
import { companyRevision, saveCompany } from '~/features/company/save-company.server'
import { jsonEndpoint, readJson } from '~/http/json.server'

const answer = (): Response => Response.json({ ...readStoredCompany(), revision: companyRevision() })

const endpoint = jsonEndpoint({
  GET: answer,
  async PUT({ request }) {
    await saveCompany(await readJson(request, companyChangesSchema))
    return answer()
  },
})

export { endpoint as loader, endpoint as action }
