import type { ReactElement } from 'react'
import { Modal } from '~/ui/modal'
import type { QuotedProduct } from '~/ui/quote-button'
import { QuoteForm, quoteIntroduction } from './quote-form'

export type QuoteDialogProps = { product?: QuotedProduct; phone?: string; onClose: () => void }

export function QuoteDialog({ product, phone, onClose }: QuoteDialogProps): ReactElement {
  return (
    <Modal title="Request a Quote" description={quoteIntroduction(product)} onClose={onClose}>
      <QuoteForm product={product} phone={phone} onSent={onClose} />
    </Modal>
  )
}
