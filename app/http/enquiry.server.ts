import { json, redirect } from '@remix-run/node'
import type { StoredEnquiry } from '~/features/enquiries/enquiry'
import type { EnquiryReply } from '~/features/enquiries/enquiry-form'
import { enquiryForms, type EnquiryFormName, type EnquiryInput } from '~/features/enquiries/enquiry-schema'
import { outcomesOf } from '~/features/enquiries/enquiry-texts'
import { findReceipt, type Receipt } from '~/features/enquiries/receipt.server'
import { storeEnquiry } from '~/features/enquiries/store-enquiry.server'
import { MINUTE_MS } from '~/lib/dates'
import { textsIn } from '~/texts/texts.server'
import type { EnquirySource } from '~db/schema/enquiries'
import { clientAddress } from './client-address.server'
import { readCookie, signedCookie } from './cookies.server'
import { type FormReply, readFormData, submitForm } from './form.server'
import { languageOf } from './language.server'
import { queryOf } from './query.server'
import { RateLimit } from './rate-limit.server'
import { requestKeyOf } from './repeats/request-key.server'

const RECEIPT_COOKIE = 'roost_receipt'
// The default privacy policy states this lifetime.
const RECEIPT_LIFETIME_MS = 60 * MINUTE_MS

const enquiryLimit = new RateLimit({ count: 20, minutes: 10, what: 'enquiries from your network' })

/** The forms, the quote list, the chat and the API share one rate limit. */
export function spendEnquiry(request: Request): void {
  enquiryLimit.spend(clientAddress(request))
}

export function acceptEnquiry(
  request: Request,
  input: EnquiryInput,
  source: EnquirySource,
): Promise<StoredEnquiry> {
  spendEnquiry(request)
  return storeEnquiry(
    { ...input, language: input.language ?? languageOf(request) },
    source,
    requestKeyOf(request),
  )
}

/** The thank-you finds its enquiry by this cookie, so its address holds nothing that could be guessed or shared. */
export function receiptCookie(enquiryId: number): Promise<string> {
  return signedCookie(RECEIPT_COOKIE, RECEIPT_LIFETIME_MS).serialize(String(enquiryId))
}

/** Gives the receipt of this browser's last enquiry at a thank-you's address. Its answer must be `no-store`. */
export async function receiptOf(request: Request): Promise<Receipt | undefined> {
  if (queryOf(request).sent === undefined) return undefined
  const id = await readCookie(
    signedCookie(RECEIPT_COOKIE, RECEIPT_LIFETIME_MS),
    request.headers.get('Cookie'),
  )
  return id ? findReceipt(Number(id), languageOf(request)) : undefined
}

/** A script gets the receipt in the reply. A plain post is redirected to `sentPath`, so a reload sends nothing. */
export async function submitEnquiryForm(
  request: Request,
  form: EnquiryFormName,
  sentPath: string,
): Promise<FormReply> {
  const language = languageOf(request)
  const formData = await readFormData(request)
  return submitForm(
    formData,
    enquiryForms[form],
    outcomesOf(form, textsIn('en')).failedText,
    async (input) => {
      const { id } = await acceptEnquiry(request, input, form)
      if (formData.has('staysOnPage'))
        return json<EnquiryReply>({ isSent: true, receipt: findReceipt(id, language) })
      return redirect(sentPath, { status: 303, headers: { 'Set-Cookie': await receiptCookie(id) } })
    },
    language,
  )
}
