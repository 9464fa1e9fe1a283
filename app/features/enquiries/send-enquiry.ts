import type { SubmissionResult } from '@conform-to/react'
import type { ClientActionFunctionArgs, ShouldRevalidateFunction } from '@remix-run/react'

/** `unreachable` means that no answer came from the form's action. */
export type EnquiryReply = SubmissionResult | 'sent' | 'unreachable'

/**
 * The `clientAction` of each enquiry route. Left to Remix, the redirect after a success would leave the
 * page, and a dropped connection would replace the form, typed text and all, with an error page.
 */
export async function sendEnquiry({ serverAction }: ClientActionFunctionArgs): Promise<EnquiryReply> {
  try {
    return await serverAction<SubmissionResult>()
  } catch (thrown) {
    return thrown instanceof Response && thrown.headers.has('Location') ? 'sent' : 'unreachable'
  }
}

const ENQUIRY_PATHS = ['/', '/contact', '/quote']

/** An enquiry changes nothing that a page shows, and reloading data after a failed one would fail too. */
export const unlessEnquiry: ShouldRevalidateFunction = ({
  formMethod,
  formAction,
  defaultShouldRevalidate,
}) =>
  formMethod === 'POST' && ENQUIRY_PATHS.includes(formAction?.split(/[?#]/)[0] ?? '')
    ? false
    : defaultShouldRevalidate
