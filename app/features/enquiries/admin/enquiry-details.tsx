import { Form, Link, useActionData, useNavigation } from '@remix-run/react'
import messages from 'icon:messages'
import { type FormEvent, type ReactElement, useEffect, useRef } from 'react'
import { formatAmount } from '~/features/enquiries/amount'
import { type Enquiry, factsOf, subjectLabel } from '~/features/enquiries/enquiry'
import { statusOf } from '~/features/enquiries/stages'
import type { Actor } from '~/features/enquiries/timeline.server'
import { formatShortDate } from '~/lib/dates'
import { LANGUAGE_NAMES } from '~/lib/language'
import { RecordFacts } from '~/ui/admin/record-facts'
import { ResendAfterSignIn } from '~/ui/admin/resend-after-sign-in'
import { RouteDialog } from '~/ui/admin/route-dialog'
import { useLeaveWarning } from '~/ui/admin/use-leave-warning'
import { useScreenPath } from '~/ui/admin/use-screen-path'
import { Button } from '~/ui/button'
import { Icon } from '~/ui/icon'
import { Notice } from '~/ui/notice'
import { RequestKeyField } from '~/ui/request-key-field'
import type { FormResult } from '~/ui/send-form'
import { showToast } from '~/ui/toast'
import { type BuyerChat, BuyerHistory } from './buyer-history'
import { EnquiryItems } from './enquiry-items'
import type { OpenedEnquiry } from './opened-enquiry.server'
import { ReplyLinks } from './reply-links'
import { StageBadges } from './status-badge'
import { Timeline } from './timeline'
import { type Box, useTyped } from './use-typed'
import {
  AmountField,
  AssigneeChoices,
  type BoxState,
  FollowUpField,
  NoteField,
  StageChoices,
} from './work-fields'

const LINK_OPENS_WITHIN_MS = 500

type EnquiryDetailsProps = OpenedEnquiry & {
  chats: BuyerChat[]
  conversationPath?: string
  /** This is empty for someone who works alone. */
  team: Actor[]
  readerId: number
  today: string
  /** Without JavaScript there is no toast, and the dialog covers the page's own message. */
  savedText?: string
}

/** These are the facts that staff need in sight during a call. The rest are at the end of the dialog. */
function headline({ enquiry, others }: OpenedEnquiry): string {
  const { reference, createdAt, language } = enquiry
  return [
    reference,
    formatShortDate(createdAt),
    language !== 'en' && LANGUAGE_NAMES[language],
    others.length > 0 &&
      (others.some(({ stage }) => stage === 'won') ? 'Has ordered' : 'Has other enquiries'),
  ]
    .filter(Boolean)
    .join(' · ')
}

function StatusButtons({ status, stage }: Enquiry): ReactElement {
  const button = { type: 'submit', name: 'status' } as const
  if (status !== 'pending') {
    return (
      <Button {...button} value={status === 'spam' ? statusOf(stage) : 'pending'} variant="outline">
        {status === 'spam' ? 'Not Spam' : 'Reopen'}
      </Button>
    )
  }
  return (
    <>
      <Button {...button} value="resolved">
        Mark as Resolved
      </Button>
      <Button {...button} value="spam" variant="outline">
        Mark as Spam
      </Button>
    </>
  )
}

/** The whole dialog is one form, so that no button loses what was typed. */
export function EnquiryDetails(props: EnquiryDetailsProps): ReactElement {
  const { enquiry, events, replyLinks, others, chats, conversationPath, team, readerId, today } = props
  const closePath = useScreenPath()()
  const reply = useActionData<FormResult & { isStale?: true }>()
  const isSaving = useNavigation().formMethod === 'POST'
  const form = useRef<HTMLFormElement>(null)
  const pausedUntil = useRef(0)
  const lastPressed = useRef<HTMLElement | null>(null)
  const [typed, type] = useTyped({
    draftKey: `roost-note-${readerId}-${enquiry.reference}`,
    events,
    reply,
    form,
  })

  const stored = {
    notes: '',
    lostReason: '',
    amount: enquiry.amount === null ? '' : formatAmount(enquiry.amount),
    followUpOn: enquiry.followUpOn ?? '',
  }
  const box = (name: Box): BoxState => ({
    name,
    value: typed[name] ?? stored[name],
    readOnly: isSaving,
    error: reply?.error?.[name]?.[0],
    onChange({ target }) {
      pausedUntil.current = 0
      type(name, target.value)
    },
  })

  const isChanged = (Object.keys(stored) as Box[]).some((name) => box(name).value !== stored[name])
  useLeaveWarning({
    get current() {
      return isChanged && Date.now() > pausedUntil.current
    },
  })

  /** Browsers treat a tel: or mailto: link as leaving the page, though it stays open. */
  function pauseLeaveWarning(): void {
    pausedUntil.current = Date.now() + LINK_OPENS_WITHIN_MS
  }

  function onSubmit(event: FormEvent<HTMLFormElement>): void {
    // A second tap would send the revision that the first is about to replace.
    if (isSaving) return event.preventDefault()
    lastPressed.current = (event.nativeEvent as SubmitEvent).submitter
    // The last save's toast must not stand beside this one's refusal.
    showToast(undefined)
  }

  const problem =
    reply?.unsent === 401 ? undefined : Object.values<string[] | null>(reply?.error ?? {})[0]?.[0]
  useEffect(() => {
    // A stale change is no failure, and its long notice is enough.
    if (problem && !reply?.isStale) showToast({ kind: 'error', title: 'Error', text: problem })
  }, [reply, problem])

  const facts = factsOf(enquiry)
  if (enquiry.lostReason) facts.push(['Why lost', enquiry.lostReason])

  return (
    <RouteDialog title={subjectLabel(enquiry.subject)} closePath={closePath} closesByForm>
      <Form
        ref={form}
        method="post"
        replace
        preventScrollReset
        noValidate
        className="admin-form enquiry-form"
        aria-busy={isSaving}
        onSubmit={onSubmit}
      >
        {/* Enter presses a form's first button, which must not be a stage. */}
        <button type="submit" className="visually-hidden" tabIndex={-1} aria-hidden />
        <input type="hidden" name="expectedRevision" value={enquiry.revision} />
        <RequestKeyField />
        <input type="hidden" name="shownAmount" value={stored.amount} />
        <input type="hidden" name="shownFollowUpOn" value={stored.followUpOn} />
        <input type="hidden" name="shownEventId" value={events.at(-1)?.id ?? 0} />
        <p className="enquiry-buyer">
          <strong>{[enquiry.name, enquiry.town].filter(Boolean).join(', ')}</strong>
          <StageBadges {...enquiry} />
          <small className="muted">{headline(props)}</small>
        </p>
        {enquiry.items.length > 0 && <EnquiryItems items={enquiry.items} />}
        {enquiry.message && <p className="keep-lines enquiry-message">{enquiry.message}</p>}
        {conversationPath && (
          <Link className="icon-link" to={conversationPath}>
            <Icon path={messages} />
            Read the conversation
          </Link>
        )}
        <ReplyLinks enquiry={enquiry} links={replyLinks} onLeave={pauseLeaveWarning} />
        <StageChoices enquiry={enquiry} reason={box('lostReason')} />
        {team.length > 0 && <AssigneeChoices enquiry={enquiry} team={team} />}
        <div className="enquiry-pair">
          <FollowUpField box={box('followUpOn')} stored={enquiry.followUpOn} today={today} />
          <AmountField box={box('amount')} />
        </div>
        <NoteField box={box('notes')} />
        <Timeline events={events} />
        <RecordFacts facts={facts} />
        <BuyerHistory others={others} chats={chats} />
        <div className="button-row status-buttons">
          {props.savedText && !problem && (
            <div className="without-js">
              <Notice kind="success">{props.savedText}</Notice>
            </div>
          )}
          {problem && (
            <Notice kind="error">
              <p>{problem}</p>
              {reply?.unsent === 0 && !reply.isUnanswered && (
                <p>Your text is still here. Check your connection and try again.</p>
              )}
            </Notice>
          )}
          <StatusButtons {...enquiry} />
          <Button asChild variant="outline" className="needs-js">
            <Link to={closePath} preventScrollReset>
              Close
            </Link>
          </Button>
          <Button type="submit" name="close" value="1" variant="outline" className="without-js">
            Close
          </Button>
        </div>
      </Form>
      <ResendAfterSignIn reply={reply} resend={() => form.current?.requestSubmit(lastPressed.current)} />
    </RouteDialog>
  )
}
