import { Link } from '@remix-run/react'
import book from 'icon:book'
import chevronRight from 'icon:chevron-right'
import circleCheck from 'icon:circle-check'
import fileText from 'icon:file-text'
import { Fragment, type ReactElement, type ReactNode } from 'react'
import { makeText } from '~/features/catalogue/packs-and-makes'
import { ProductPicture } from '~/features/catalogue/product-picture'
import { Picture } from '~/features/media/picture'
import { languageOfScript } from '~/lib/language'
import { AddToListButton } from '~/ui/add-to-list-button'
import { Icon } from '~/ui/icon'
import { QuoteButton } from '~/ui/quote-button'
import { fillElements, t } from '~/ui/texts'
import { Bubble } from './bubble'
import { productFacts, withoutCardLines } from './card-lines'
import { type Card, senderOf, type ShownMessage, type VisitorDetails } from './chat'
import { Feedback, Suggestions, type WidgetHandlers } from './reply-controls'

function SourceCard({
  type,
  title,
  url,
  product,
  imageUrl,
  isGuideEntry,
  replace,
}: Card & { replace?: boolean }): ReactElement {
  if (type === 'page' && !isGuideEntry) {
    return (
      <Link className="card chat-page-link" to={url} replace={replace}>
        {title}
        <Icon path={chevronRight} />
      </Link>
    )
  }
  return (
    <Link className="card chat-card" to={url} replace={replace}>
      {product ? (
        <ProductPicture product={product} sizes="48px" />
      ) : (
        <span className="icon-tile">
          <Picture
            sources={[imageUrl]}
            alt=""
            sizes="96px"
            fallback={<Icon path={isGuideEntry ? book : fileText} />}
          />
        </span>
      )}
      <span>
        <strong lang={languageOfScript(title)} translate={product ? 'no' : undefined}>
          {title}
        </strong>
        {product?.localName && <small>{product.localName}</small>}
        <small>
          {product
            ? productFacts(product).map(makeText).join(' · ')
            : isGuideEntry
              ? t.chat.guideEntry
              : t.chat.article}
        </small>
      </span>
    </Link>
  )
}

type MessageProps = {
  message: ShownMessage
  visitor?: VisitorDetails | null
  /** Draws the "Call me back" control of a stored reply. */
  callBack?: (messageId: number) => ReactNode
  widget?: WidgetHandlers
  /** A link takes the place of the history entry that its dialog made for the Back button. */
  replacesEntry?: boolean
  id?: string
}

/** Whatever a visitor or a model wrote is shown as text; only our own records become links. */
export function Message({
  message,
  visitor,
  callBack,
  widget,
  replacesEntry,
  id,
}: MessageProps): ReactElement {
  const { messageId, role, content, cards = [], action, quoteProduct, isCallbackRequested } = message
  const { outcome, suggestions = [], isHelpful, reference } = message
  const heading = cards.find((card) => card.isGuideEntry)?.title
  // An unsure reply may quote its likeliest entry, which then needs no button.
  const offersChoice = outcome === 'unsure' && !heading
  const offersCall = action || (heading && messageId && !isCallbackRequested)
  const isAnswer = outcome === 'answered' || outcome === 'safety' || heading !== undefined
  return (
    <div id={id} className={`chat-message chat-from-${role}`}>
      <span className="visually-hidden">{role === 'user' ? t.chat.you : t.chat.assistant}</span>
      <Bubble text={withoutCardLines(content, cards)} heading={heading} />
      {offersChoice && <Suggestions texts={suggestions} widget={widget} />}
      {cards.length > 0 && (
        <div className="chat-cards">
          {cards.map((card, index) => (
            <Fragment key={index}>
              <SourceCard {...card} replace={replacesEntry} />
              {card.product && <AddToListButton product={card.product} isInRow />}
            </Fragment>
          ))}
        </div>
      )}
      {offersCall && (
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
            {fillElements(t.chat.willCall, {
              phone: <span className="nowrap">{visitor?.mobileNumber}</span>,
              reference: <strong className="nowrap">{reference}</strong>,
            })}
          </span>
        </p>
      )}
      {isAnswer && messageId && <Feedback {...{ messageId, isHelpful, widget }} />}
      {!offersChoice && (
        <Suggestions texts={suggestions.filter((text) => text !== heading)} widget={widget} isRelated />
      )}
    </div>
  )
}
