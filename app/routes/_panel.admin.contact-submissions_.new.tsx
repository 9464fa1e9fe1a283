import type { ActionFunctionArgs } from '@remix-run/node'
import type { ReactElement } from 'react'
import { EntryForm } from '~/features/enquiry-entry/entry-form'
import { submitEnteredEnquiry } from '~/http/enquiry-entry.server'
import type { RouteHandle } from '~/http/route-handle'
import { FormScreen } from '~/ui/admin/form-screen'
import { sendForm, unlessUnchanged } from '~/ui/send-form'

export const handle: RouteHandle = { permission: 'staff' }
export const clientAction = sendForm
export const shouldRevalidate = unlessUnchanged

export function action({ request }: ActionFunctionArgs) {
  return submitEnteredEnquiry(request, 'An error occurred while saving the enquiry.')
}

export default function NewEnquiry(): ReactElement {
  return (
    <FormScreen title="Add Enquiry">
      <EntryForm />
    </FormScreen>
  )
}
