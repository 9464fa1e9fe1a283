import { type ActionFunctionArgs, json } from '@remix-run/node'
import { useLoaderData, useSearchParams } from '@remix-run/react'
import type { ReactElement } from 'react'
import { optionalAmong } from '~/features/claims/claim'
import { ClaimForm } from '~/features/claims/claim-form'
import { ClaimList, RemoveAllConfirmation } from '~/features/claims/claim-list'
import { claimEditSchema, decisionSchema } from '~/features/claims/claim-schema'
import { decideClaim, editClaim, listClaims, removeOptionalClaims } from '~/features/claims/claims.server'
import { logged } from '~/http/activity.server'
import { redirectWithFlash } from '~/http/flash.server'
import { readFormData, submitForm } from '~/http/form.server'
import { queryOf } from '~/http/query.server'
import { actOnRecord } from '~/http/record-screen.server'
import type { RouteHandle } from '~/http/route-handle'
import { ADMIN_PATHS } from '~/lib/paths'
import { sendFormWith, unlessUnchanged } from '~/ui/send-form'

const FAILED = 'An error occurred while saving the text.'
const DECISIONS = { confirmed: 'Confirmed', removed: 'Removed', open: 'Undid the decision on' }

export const handle: RouteHandle = { permission: 'owner' }
export const clientAction = sendFormWith({ failedText: FAILED })
export const shouldRevalidate = unlessUnchanged

export function loader() {
  return { claims: listClaims() }
}

export async function action({ request }: ActionFunctionArgs) {
  const { edit, delete: removed } = queryOf(request)
  if (removed === 'all') {
    const texts = { done: 'Texts removed', failed: FAILED, activity: 'Removed the optional supplied texts' }
    return actOnRecord(request, texts, removeOptionalClaims)
  }
  const formData = await readFormData(request)
  if (edit) {
    return submitForm(formData, claimEditSchema, FAILED, async ({ fields }) => {
      await logged(request, 'Changed a supplied text', () => editClaim(edit, fields))
      return redirectWithFlash(ADMIN_PATHS.claims, { text: 'Text saved' })
    })
  }
  return submitForm(formData, decisionSchema, FAILED, async ({ key, state }) => {
    await logged(request, `${DECISIONS[state]} a supplied text`, () => decideClaim(key, state))
    // A redirect would scroll the list and add a step to Back for each tap. Sending this again is harmless.
    return json({ status: 'success' as const })
  })
}

export default function SuppliedTexts(): ReactElement {
  const { claims } = useLoaderData<typeof loader>()
  const [query] = useSearchParams()
  const { length } = optionalAmong(claims)
  if (query.get('delete') === 'all' && length > 0) return <RemoveAllConfirmation count={length} />
  const edited = claims.find(({ key, editPath }) => key === query.get('edit') && !editPath)
  return edited ? <ClaimForm key={edited.key} claim={edited} /> : <ClaimList claims={claims} />
}
