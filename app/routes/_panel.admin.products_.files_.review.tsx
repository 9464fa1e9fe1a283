import { type ActionFunctionArgs, json, type LoaderFunctionArgs } from '@remix-run/node'
import { useActionData, useLoaderData, useLocation } from '@remix-run/react'
import photo from 'icon:photo'
import { type ReactElement, useEffect, useState } from 'react'
import { ReviewForm } from '~/features/product-files/admin/review-form'
import { attachFiles } from '~/features/product-files/attach.server'
import { attachedText, describeForLog } from '~/features/product-files/attached-text'
import { readDecisions, type Review } from '~/features/product-files/review'
import { reviewFiles } from '~/features/product-files/review.server'
import { logged } from '~/http/activity.server'
import { describeFailure } from '~/http/failure.server'
import { redirectWithFlash } from '~/http/flash.server'
import { readFormFields } from '~/http/form.server'
import { queryOf, readScreenQuery } from '~/http/query.server'
import { idIn } from '~/http/record-id.server'
import type { RouteHandle } from '~/http/route-handle'
import { ADMIN_PATHS } from '~/lib/paths'
import { inTurns } from '~/lib/turns.server'
import { FormScreen } from '~/ui/admin/form-screen'
import { EmptyState } from '~/ui/empty-state'
import { Notice } from '~/ui/notice'
import { Pagination } from '~/ui/pagination'
import { type FormResult, sendFormWith, unlessUnchanged } from '~/ui/send-form'

/** These files came back from the server for another answer, after it had attached the rest. */
type Returned = { review: Review; text: string; at: number }

export const handle: RouteHandle = { permission: 'owner' }
export const clientAction = sendFormWith({
  failedText:
    'No answer came from the server. Your choices are still here, and it is safe to press Attach Files again.',
})
export const shouldRevalidate = unlessUnchanged

export function loader({ request }: LoaderFunctionArgs) {
  return inTurns(reviewFiles(queryOf(request).files?.split('-').map(idIn), readScreenQuery(request).page))
}

export async function action({ request }: ActionFunctionArgs) {
  try {
    const decisions = readDecisions(await readFormFields(request))
    const attached = await logged(request, describeForLog, () => attachFiles(decisions))
    const { review } = attached
    const text = attachedText(attached)
    // The status keeps the loader from matching every file again, since only these are now shown.
    if (review) return json({ status: 'error', returned: { review, text, at: Date.now() } })
    return await redirectWithFlash(
      ADMIN_PATHS.products,
      attached.files > 0 ? { text } : { kind: 'error', title: 'Error', text },
    )
  } catch (error) {
    const { status, message } = describeFailure(error, 'An error occurred while attaching the files.')
    return json({ status: 'error', error: { '': [message] } }, { status })
  }
}

function ReviewScreen(): ReactElement {
  const loaded = useLoaderData<typeof loader>()
  const reply = useActionData<FormResult & { returned?: Returned }>()
  // The returned files are held in state, so that they stay on the screen if the next post fails.
  const [returned, setReturned] = useState(reply?.returned)
  if (reply?.returned && reply.returned !== returned) setReturned(reply.returned)
  useEffect(() => {
    if (returned) window.scrollTo(0, 0)
  }, [returned])

  return (
    <FormScreen title="Check the Matches" exit={{ label: 'Back', path: ADMIN_PATHS.productFiles }}>
      {returned && (
        <Notice kind="info" title={returned.text}>
          The files below need another look.
        </Notice>
      )}
      {loaded.rows.length === 0 && !returned ? (
        <EmptyState icon={photo} title="No files to match." text="Go back to upload photos and PDFs." />
      ) : (
        <ReviewForm key={returned?.at} review={returned?.review ?? loaded} reply={reply} />
      )}
      {!returned && <Pagination {...loaded} />}
    </FormScreen>
  )
}

export default function ProductFileReview(): ReactElement {
  return <ReviewScreen key={useLocation().search} />
}
