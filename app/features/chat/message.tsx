import { Link } from '@remix-run/react'
import chevronRight from 'icon:chevron-right'
import circleCheck from 'icon:circle-check'
import fileText from 'icon:file-text'
import type { ReactElement, ReactNode } from 'react'
import { makeOf } from '~/features/catalogue/product'
import { ProductPicture } from '~/features/catalogue/product-picture'
import { Picture } from '~/features/media/picture'
import { Icon } from '~/ui/icon'
import { QuoteButton } from '~/ui/quote-button'
import { Bubble } from './bubble'
import { type Card, senderOf, type ShownMessage, type VisitorDetails } from './chat'

function SourceCard({ type, title, url, product, imageUrl }: Card): ReactElement {
  if (type === 'page') {
    return (
      <Link className="card chat-page-link" to={url}>
        {title}
        <Icon path={chevronRight} />
      </Link>
    )
  }
  return (
    <Link className="card chat-card" to={url}>
      {product ? (
        <ProductPicture product={product} sizes="48px" />
      ) : (
        <span className="icon-tile">
          <Picture sources={[imageUrl]} alt="" sizes="96px" fallback={<Icon path={fileText} />} />
        </span>
      )}
      <span>
        <strong>{title}</strong>
        <small>
          {product ? [product.packaging, makeOf(product)].filter(Boolean).join(' · ') : 'Article'}
        </small>
      </span>
    </Link>
  )
}

type MessageProps = {
  message: ShownMessage
  visitor?: VisitorDetails | null
  /** The "Call me back" control for a stored reply. */
  callBack?: (messageId: number) => ReactNode
  id?: string
}

/** Whatever a visitor or a model wrote is shown as text; only our own records become links. */
export function Message({ message, visitor, callBack, id }: MessageProps): ReactElement {
  const { messageId, role, content, cards = [], action, quoteProduct, isCallbackRequested } = message
  return (
    <div id={id} className={`chat-message chat-from-${role}`}>
      <span className="visually-hidden">{role === 'user' ? 'You:' : 'Assistant:'}</span>
      <Bubble text={content} />
      {cards.length > 0 && (
        <div className="chat-cards">
          {cards.map((card, index) => (
            <SourceCard key={index} {...card} />
          ))}
        </div>
      )}
      {action && (
        <div className="chat-actions">
          {action === 'quote' && (
            <QuoteButton
              size="2"
              product={quoteProduct ?? undefined}
              sender={visitor ? senderOf(visitor) : undefined}
            />
          )}
          {messageId && !isCallbackRequested && callBack?.(messageId)}
        </div>
      )}
      {isCallbackRequested && (
        <p id={`call-back-${messageId}`} className="chat-confirmation">
          <Icon path={circleCheck} />
          <span>
            Thank you. Our team will call you on <span className="nowrap">{visitor?.mobileNumber}</span>.
          </span>
        </p>
      )}
    </div>
  )
}
