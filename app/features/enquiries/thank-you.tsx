import circleCheck from 'icon:circle-check'
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react'
import { EmptyState } from '~/ui/empty-state'
import { ReceiptDetails } from './receipt-details'
import type { Receipt } from './receipt.server'

/** The thank-you message takes the focus, because the form that had it is gone. */
export function ThankYou({
  title,
  text,
  receipt,
  children,
}: {
  title: string
  text: string
  receipt?: Receipt
  children: ReactNode
}): ReactElement {
  const element = useRef<HTMLDivElement>(null)
  useEffect(() => element.current?.focus(), [])
  return (
    <div ref={element} tabIndex={-1}>
      <EmptyState icon={circleCheck} title={title} text={text}>
        {receipt && <ReceiptDetails receipt={receipt} />}
        {children}
      </EmptyState>
    </div>
  )
}
