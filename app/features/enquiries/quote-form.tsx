import type { ReactElement, ReactNode } from 'react'
import { fill } from '~/texts/fill'
import { InputField, TextAreaField } from '~/ui/fields'
import { type QuotedProduct, quotePath, type QuoteSender } from '~/ui/quote-button'
import type { FormResult } from '~/ui/send-form'
import { fillElements, t } from '~/ui/texts'
import { EnquiryForm, type EnquiryReply } from './enquiry-form'
import { quoteSubject } from './enquiry-texts'
import type { Receipt } from './receipt.server'
import { SenderFields } from './sender-fields'

type QuoteFormProps = {
  product?: QuotedProduct
  sender?: QuoteSender
  /** This is what the visitor had typed before. */
  draft?: Record<string, string>
  postedReply?: FormResult
  phone?: string
  send?: (body: URLSearchParams) => Promise<EnquiryReply>
  onSent: (receipt?: Receipt) => void
}

export function quoteIntroduction(product?: QuotedProduct): ReactNode {
  return product
    ? fillElements(t.forms.quoteLeadFor, { product: <span translate="no">{product.name}</span> })
    : t.forms.quoteLead
}

export function QuoteForm({ product, sender, draft, ...form }: QuoteFormProps): ReactElement {
  const message = product ? fill(t.forms.quoteMessageFor, { product: product.name }) : t.forms.quoteMessage
  return (
    <EnquiryForm
      action={quotePath(product)}
      defaults={{ ...sender, message, ...draft }}
      submitLabel={t.forms.sendRequest}
      {...form}
    >
      {(fields) => (
        <>
          <SenderFields fields={fields} hasRoomBeside />
          <InputField
            field={fields.quantity}
            label={t.forms.quantity}
            placeholder={t.forms.quantityHint}
            isHalf
          />
          <TextAreaField field={fields.message} label={t.forms.message} rows={2} required={!product} />
          <input type="hidden" name="subject" value={quoteSubject(product?.name)} />
          <input type="hidden" name="product" value={product?.slug ?? ''} />
        </>
      )}
    </EnquiryForm>
  )
}
