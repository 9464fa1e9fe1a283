import type { ReactElement } from 'react'
import { Modal } from '~/ui/modal'
import type { QuotedProduct, QuoteSender } from '~/ui/quote-button'
import { QuoteForm, quoteIntroduction } from './quote-form'

export type QuoteDialogProps = {
  product?: QuotedProduct
  sender?: QuoteSender
  phone?: string
  onClose: () => void
}

export function QuoteDialog({ product, sender, phone, onClose }: QuoteDialogProps): ReactElement {
  return (
    <Modal title="Request a Quote" description={quoteIntroduction(product)} onClose={onClose}>
      <QuoteForm product={product} sender={sender} phone={phone} onSent={onClose} />
    </Modal>
  )
}
