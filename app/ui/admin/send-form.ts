import type { SubmissionResult } from '@conform-to/react'
import type { ClientActionFunctionArgs, ShouldRevalidateFunction } from '@remix-run/react'

/** `unsent` is the status of a post that never reached its action: 0 when nothing answered. */
export type AdminReply = SubmissionResult & { unsent?: number }

async function refusalText(response: Response): Promise<string | undefined> {
  const body = (await response.json().catch(() => undefined)) as { message?: string } | undefined
  return body?.message
}

type ClientAction = (args: ClientActionFunctionArgs) => Promise<AdminReply>

/**
 * The `clientAction` of each admin screen. Left to Remix, a failed post would replace the form and its text.
 * `failedText` is the screen's message for a post that nothing answered.
 */
export function sendFormOr(failedText: (query: URLSearchParams) => string): ClientAction {
  return async ({ request, serverAction }) => {
    try {
      return await serverAction<AdminReply>()
    } catch (thrown) {
      const response = thrown instanceof Response ? thrown : undefined
      if (response?.headers.has('Location')) throw response
      const message =
        (response && (await refusalText(response))) ?? failedText(new URL(request.url).searchParams)
      return { status: 'error', error: { '': [message] }, unsent: response?.status ?? 0 }
    }
  }
}

export const sendForm = sendFormOr(() => 'Nothing was saved: the server could not be reached.')

export function recordFailure(doing: 'saving' | 'deleting', noun: string): string {
  return `An error occurred while ${doing} the ${noun.toLowerCase()}.`
}

export function sendRecordForm(noun: string): ClientAction {
  return sendFormOr((query) => recordFailure(query.has('delete') ? 'deleting' : 'saving', noun))
}

/** A refused form changed nothing, and reloading data while signed out or offline would leave the screen. */
export const unlessRefused: ShouldRevalidateFunction = ({ actionResult, defaultShouldRevalidate }) =>
  (actionResult as AdminReply | undefined)?.status !== 'error' && defaultShouldRevalidate
