import type { Staff } from '~/features/auth/staff'
import { applyChange, changesNothing } from '~/features/enquiries/change-enquiry.server'
import type { EnquiryChange, EnquiryForm } from '~/features/enquiries/change-schema'
import type { Enquiry } from '~/features/enquiries/enquiry'
import { findEnquiry } from '~/features/enquiries/inbox.server'
import { STAGES } from '~/features/enquiries/stages'
import { type Actor, listEvents, recordNote } from '~/features/enquiries/timeline.server'
import { ConflictError, NotFoundError } from '~/lib/errors'
import { write } from '~db/connection'

function changeIn(form: EnquiryForm): EnquiryChange {
  const { status, assigneeId, amount, followUpOn, chosenFollowUpOn, lostBecause } = form
  const typedDay = followUpOn === form.shownFollowUpOn ? undefined : followUpOn
  // A reason that was typed is not dropped because another button sent it.
  const lostReason = [lostBecause, form.lostReason].filter(Boolean).join(': ') || undefined
  return {
    status,
    stage: form.stage ?? (lostReason && !status ? 'lost' : undefined),
    lostReason,
    assigneeId,
    amount: amount === form.shownAmount ? undefined : amount,
    followUpOn: chosenFollowUpOn === undefined ? typedDay : chosenFollowUpOn,
  }
}

/**
 * A salesperson is reminded of their own enquiries only, and sees only their figures. So one that is nobody's
 * becomes theirs when they move it on or set its follow-up.
 */
function isTakenBy(staff: Staff, stored: Enquiry, { stage, followUpOn, assigneeId }: EnquiryChange): boolean {
  if (staff.role !== 'sales' || stored.assigneeId !== null || assigneeId !== undefined) return false
  return Boolean(followUpOn) || (stage !== undefined && ![stored.stage, 'new', 'closed'].includes(stage))
}

/** A post without a revision treats `notes` as one box that holds them all, so only its new part is a note. */
function noteIn({ notes, expectedRevision }: EnquiryForm, stored: Enquiry): string {
  const isWholeBox = expectedRevision === undefined && `${notes} `.startsWith(stored.notes)
  return isWholeBox ? notes.slice(stored.notes.length).trim() : notes
}

/** A double tap, or a second try after a lost answer, sends a note that the first post has stored. */
function isRepeat(id: number, note: string, { shownEventId }: EnquiryForm, actor: Actor): boolean {
  const since = listEvents(id).filter((event) => event.id > (shownEventId ?? Infinity))
  return since.some(({ kind, actorId, text }) => kind === 'note' && actorId === actor.id && text === note)
}

function staleError(id: number, actor: Actor): ConflictError {
  const last = listEvents(id).findLast(({ kind }) => kind !== 'note')
  const who = last?.actorId === actor.id ? 'in another tab' : `by ${last?.actorName ?? 'the buyer'}`
  return new ConflictError(
    `Nothing was saved: this enquiry was changed ${who} after you opened it. It is now shown as it stands, and what you typed is kept. Check it, and press the button again.`,
  )
}

function describe({ status, stage }: EnquiryChange, isChanged: boolean, note: string): string {
  if (status) return `Submission marked as ${status}`
  if (stage) return `Marked as ${STAGES[stage].toLowerCase()}`
  if (isChanged) return 'Enquiry saved'
  return note ? 'Notes saved successfully' : 'Nothing new to save'
}

/**
 * Saves the note and the change of the enquiry's form together or not at all, and gives the message to show.
 * A stale copy is refused only if it would change something, so a note or a repeated post always passes.
 */
export function saveEnquiryForm(id: number, form: EnquiryForm, actor: Staff): Promise<string> {
  return write(() => {
    const stored = findEnquiry(id)
    if (!stored) throw new NotFoundError('This enquiry was erased after you opened it.')
    const change = changeIn(form)
    const isChanged = !changesNothing(stored, change)
    if (isChanged && (form.expectedRevision ?? stored.revision) !== stored.revision)
      throw staleError(id, actor)
    const note = noteIn(form, stored)
    if (note && !isRepeat(id, note, form, actor)) recordNote(id, note, actor)
    const isTaken = isChanged && isTakenBy(actor, stored, change)
    applyChange(id, isTaken ? { ...change, assigneeId: actor.id } : change, actor)
    return describe(change, isChanged, note) + (isTaken ? ', and assigned to you' : '')
  })
}
