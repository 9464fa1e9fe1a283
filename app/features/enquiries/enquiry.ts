import type { EnquiryRow } from '~db/schema/enquiries'
import { SUBJECTS } from './enquiry-texts'

export type Enquiry = Omit<EnquiryRow, 'fingerprint'>

export type EnquiryJson = Omit<Enquiry, 'phoneKey'> & { isResolved: boolean }

export function enquiryJson({ phoneKey, ...enquiry }: Enquiry): EnquiryJson {
  return { ...enquiry, isResolved: enquiry.status === 'resolved' }
}

/** The contact form stores its subject as the option's value, as the API takes it. */
export function subjectLabel(subject: string): string {
  return SUBJECTS.get(subject) ?? subject
}
