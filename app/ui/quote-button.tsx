import {
  type AnchorHTMLAttributes,
  createContext,
  type MouseEvent,
  type ReactElement,
  useContext,
  useState,
} from 'react'
import { PATHS, withQuery } from '~/lib/paths'
import { fill } from '~/texts/fill'
import { Button, type ButtonProps } from './button'
import { localPath, t } from './texts'

export type QuotedProduct = { slug: string; name: string }
export type QuoteSender = { name: string; phone: string; town: string }

/** The site's layout provides this function, which resolves once the dialog is open. */
export const OpenQuote = createContext<
  ((product?: QuotedProduct, sender?: QuoteSender) => Promise<void>) | undefined
>(undefined)

/** A sender's details stay out of the address: the page finds them by the chat's cookie. */
export function quotePath(product?: QuotedProduct, sender?: QuoteSender): string {
  return withQuery(PATHS.quote, { product: product?.slug, from: sender && 'chat' })
}

type Quoted = { product?: QuotedProduct; sender?: QuoteSender }

/** This link leads to the quote page. With JavaScript it opens the quote dialog instead. */
export function QuoteLink({
  product,
  sender,
  children = t.common.requestQuote,
  ...link
}: AnchorHTMLAttributes<HTMLAnchorElement> & Quoted): ReactElement {
  const openQuote = useContext(OpenQuote)
  const [isOpening, setOpening] = useState(false)

  function onClick(event: MouseEvent): void {
    const asksForNewTab = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey
    if (!openQuote || asksForNewTab) return
    event.preventDefault()
    setOpening(true)
    void openQuote(product, sender).finally(() => setOpening(false))
  }

  return (
    <a
      {...link}
      href={localPath(quotePath(product, sender))}
      rel="nofollow"
      aria-busy={isOpening || undefined}
      onClick={onClick}
    >
      {children}
      {product && (
        <span className="visually-hidden">{fill(t.common.quoteFor, { product: product.name })}</span>
      )}
    </a>
  )
}

export function QuoteButton({ product, sender, children, ...button }: ButtonProps & Quoted): ReactElement {
  return (
    <Button asChild {...button}>
      <QuoteLink {...{ product, sender, children }} />
    </Button>
  )
}
