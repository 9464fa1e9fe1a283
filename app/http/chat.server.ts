// The chat's API calls and its plain page both go through these functions, so that they share the rate limits.
import { requestCallBack } from '~/features/chat/call-back.server'
import type { Reply, VisitorDetails } from '~/features/chat/chat'
import type { AskInput } from '~/features/chat/chat-schema'
import { markReply } from '~/features/chat/messages.server'
import { prepareAssistant, replyTo, type Streaming } from '~/features/chat/reply.server'
import { findVisitorById, recordVisit, type Visitor } from '~/features/chat/visitors.server'
import type { StoredEnquiry } from '~/features/enquiries/enquiry'
import { clientAddress } from './client-address.server'
import { spendEnquiry } from './enquiry.server'
import { HttpError } from './failure.server'
import { languageOf } from './language.server'
import { RateLimit } from './rate-limit.server'
import { requestKeyOf } from './repeats/request-key.server'
import { browserKeyOf, newBrowserKey, visitorCookie, visitorOf } from './visitor-cookie.server'

const registrationLimit = new RateLimit({
  count: 20,
  minutes: 10,
  what: 'chat registrations from your network',
})

function messageLimit(): (request: Request, visitor: Visitor | undefined) => void {
  const ofVisitor = new RateLimit({ count: 15, minutes: 1, what: 'messages' })
  const ofAddress = new RateLimit({ count: 120, minutes: 1, what: 'messages from your network' })
  return (request, visitor) => {
    // The visitor's limit is spent first, so that one who floods does not use up the whole address's limit.
    if (visitor) ofVisitor.spend(visitor.browserKey)
    ofAddress.spend(clientAddress(request))
  }
}

// Questions and saves are counted separately, so that a client that does both gets as many messages.
export const spendQuestion = messageLimit()
export const spendSave = messageLimit()
const spendMark = messageLimit()

export function refuseUnregistered(): never {
  throw new HttpError(401, 'Please give your name, mobile number and location first.')
}

/** Another user's id and an unknown id get the same refusal, so that neither can be told from the other. */
export async function requireOwnId(request: Request, userId: number): Promise<Visitor> {
  const visitor = findVisitorById((await browserKeyOf(request)) ?? refuseUnregistered(), userId)
  if (!visitor) throw new HttpError(403, 'This browser did not register that chat user.')
  return visitor
}

export async function acceptVisit(
  request: Request,
  details: VisitorDetails,
): Promise<{ visitor: Visitor; cookie: string }> {
  registrationLimit.spend(clientAddress(request))
  prepareAssistant()
  const browserKey = (await browserKeyOf(request)) ?? newBrowserKey()
  const cookie = await visitorCookie(browserKey)
  return { visitor: await recordVisit(browserKey, details), cookie }
}

export function answerVisitor(
  request: Request,
  input: AskInput,
  visitor: Visitor | undefined,
  onSentence?: Streaming['onSentence'],
): Promise<Reply> {
  return replyTo(
    { ...input, requestKey: requestKeyOf(request), pageLanguage: languageOf(request) },
    visitor,
    () => spendEnquiry(request),
    {
      signal: request.signal,
      onSentence,
    },
  )
}

export async function acceptCallBack(request: Request, messageId: number): Promise<StoredEnquiry> {
  const visitor = (await visitorOf(request)) ?? refuseUnregistered()
  return requestCallBack(visitor, messageId, languageOf(request), () => spendEnquiry(request))
}

export async function acceptMark(request: Request, messageId: number, isHelpful: boolean): Promise<void> {
  const visitor = (await visitorOf(request)) ?? refuseUnregistered()
  spendMark(request, visitor)
  await markReply(visitor, messageId, isHelpful)
}
