import close from 'icon:x'
import { type ReactElement, type RefObject, useEffect, useRef, useState } from 'react'
import { PATHS, withQuery } from '~/lib/paths'
import { useBackToClose } from '~/ui/back-button'
import { IconButton } from '~/ui/button'
import { Modal } from '~/ui/modal'
import type { QuotedProduct, QuoteSender } from '~/ui/quote-button'
import { sendFormWith } from '~/ui/send-form'
import { localPath, t } from '~/ui/texts'
import type { EnquiryReply } from './enquiry-form'
import { outcomesOf } from './enquiry-texts'
import { QuoteForm, quoteIntroduction } from './quote-form'
import { ReceiptDetails } from './receipt-details'
import type { Receipt } from './receipt.server'

export type QuoteDialogProps = {
  product?: QuotedProduct
  sender?: QuoteSender
  phone?: string
  /** This is called even if the dialog was closed before the answer came. */
  onReceipt: (receipt?: Receipt) => void
  onClose: () => void
}

const ROUTE = 'routes/_site.quote'

/** This is what the form held when Back closed the dialog. */
let leftBehind: Record<string, string> | undefined

/** The sender's details suit any product, but the quantity and the message belong to one. */
function draftFor(product: QuotedProduct | undefined): Record<string, string> {
  const { quantity, message, ...details } = leftBehind ?? {}
  const typedDetails = Object.fromEntries(Object.entries(details).filter(([, text]) => text))
  return leftBehind?.product === (product?.slug ?? '') ? leftBehind : typedDetails
}

/** A fetcher would first load the quote page's script, and Remix reloads the page if that fails. */
function post(body: URLSearchParams): Promise<EnquiryReply> {
  const url = withQuery(localPath(PATHS.quote), { _data: ROUTE })
  async function serverAction(): Promise<unknown> {
    const response = await fetch(url, { method: 'POST', body })
    if (response.headers.has('X-Remix-Response')) return response.json()
    if (response.ok) return response.text()
    throw response
  }
  return sendFormWith(() => outcomesOf('quote', t))({
    request: new Request(url, { method: 'POST', body }),
    serverAction,
  })
}

/** Fills the boxes that are still empty with what this browser gave in the chat. Offline they stay empty. */
async function fillFromChat(content: RefObject<HTMLElement>): Promise<void> {
  const response = await fetch(withQuery(localPath(PATHS.quote), { from: 'chat', _data: ROUTE }))
  const { sender } = (await response.json()) as { sender?: QuoteSender }
  for (const [name, text] of Object.entries(sender ?? {})) {
    const box = content.current?.querySelector<HTMLInputElement>(`[name=${name}]`)
    if (box) box.value ||= text
  }
}

export function QuoteDialog({ product, sender, phone, onReceipt, onClose }: QuoteDialogProps): ReactElement {
  const [draft] = useState(() => draftFor(product))
  const content = useRef<HTMLDivElement>(null)

  useEffect(() => {
    if (!sender) fillFromChat(content).catch(() => {})
  }, [sender])

  useBackToClose(() => {
    const form = content.current?.querySelector('form')
    if (form) leftBehind = Object.fromEntries(new FormData(form)) as Record<string, string>
    onClose()
  })

  function discard(): void {
    leftBehind = undefined
    onClose()
  }

  async function send(body: URLSearchParams): Promise<EnquiryReply> {
    const reply = await post(body)
    if (reply.isSent) {
      leftBehind = undefined
      onReceipt(reply.receipt)
    }
    return reply
  }

  return (
    <Modal title={t.forms.requestQuote} description={quoteIntroduction(product)} onClose={discard}>
      <div ref={content}>
        <QuoteForm {...{ product, sender, draft, phone, send }} onSent={onClose} />
      </div>
    </Modal>
  )
}

/** The dialog closes on success and its toast soon goes, so the reference stays in this card until dismissed. */
export function ReceiptCard({ receipt, onClose }: { receipt: Receipt; onClose: () => void }): ReactElement {
  return (
    <section className="card receipt-card" aria-label={t.forms.yourEnquiry}>
      <ReceiptDetails receipt={receipt} />
      <IconButton icon={close} label={t.forms.hideReference} onClick={onClose} />
    </section>
  )
}
