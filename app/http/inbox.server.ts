// These are the two posts of the inbox: the opened enquiry's form, and the change of many at once.
import { json, redirect } from '@remix-run/node'
import { changeEnquiries } from '~/features/enquiries/admin/bulk-change.server'
import { saveEnquiryForm } from '~/features/enquiries/admin/save-form.server'
import { closingFormSchema, type EnquiryForm, enquiryFormSchema } from '~/features/enquiries/change-schema'
import { readSelections } from '~/lib/selection'
import { describeFailure } from './failure.server'
import { redirectWithFlash } from './flash.server'
import { type FormReply, readFormData, submitForm, textsOf } from './form.server'
import { queryOf } from './query.server'
import { idIn } from './record-id.server'
import { listPath } from './record-screen.server'
import { signedInStaff } from './signed-in-staff.server'

/** Close or a change of status returns to the list. Any other stays on the enquiry, since more often follows. */
export async function submitOpenedEnquiry(request: Request, failedText: string): Promise<FormReply> {
  const staff = await signedInStaff(request)
  const formData = await readFormData(request)
  const postedId = formData.get('id')
  const id = idIn(typeof postedId === 'string' ? postedId : queryOf(request).view)
  const { pathname, search } = new URL(request.url)
  const isClosing = formData.has('close')
  const schema = isClosing ? closingFormSchema : enquiryFormSchema
  const reply = await submitForm(formData, schema, failedText, async (form: EnquiryForm) => {
    if (isClosing && !form.notes) return redirect(listPath(request), 303)
    const text = await saveEnquiryForm(id, form, staff)
    return redirectWithFlash(isClosing || form.status ? listPath(request) : pathname + search, { text })
  })
  // A route's `shouldRevalidate` cannot see the status behind its `clientAction`.
  return reply.status === 409 ? json({ ...(await reply.json()), isStale: true }, { status: 409 }) : reply
}

export async function submitEnquirySelection(request: Request, failedText: string): Promise<FormReply> {
  const staff = await signedInStaff(request)
  const form = await readFormData(request)
  try {
    const selected = readSelections(textsOf(form, 'enquiries'))
    const { count, ...flash } = await changeEnquiries(selected, textsOf(form, 'change')[0] ?? '', staff)
    const heading = count === 0 ? ({ kind: 'error', title: 'Nothing was changed' } as const) : undefined
    return await redirectWithFlash(listPath(request), { ...heading, ...flash })
  } catch (error) {
    const { status, message } = describeFailure(error, failedText)
    return json({ status: 'error', error: { '': [message] } }, { status })
  }
}
