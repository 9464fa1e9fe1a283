import { Link } from '@remix-run/react'
import arrowLeft from 'icon:arrow-left'
import { Fragment, type ReactElement } from 'react'
import type { ChatDevice, ChatMessage, Conversation } from '~/features/chat/history.server'
import { formatDateAndTime } from '~/lib/dates'
import { ADMIN_PATHS, withQuery } from '~/lib/paths'
import { countOf } from '~/lib/plural'
import { useScreenPath } from '~/ui/admin/use-screen-path'
import { Button } from '~/ui/button'
import { Icon } from '~/ui/icon'
import { Notice } from '~/ui/notice'
import { PAGE_TURN, useFocusAfterPageTurn } from '~/ui/use-page-turn'
import { Badge } from '~/ui/tone'

const ANSWERERS = { safety: 'Fixed safety reply', 'built-in': 'Built-in answerer', model: 'Model' }
const OFFERS = { quote: 'Offered a quote', callback: 'Offered a call back' }

function Message({ message, otherDevice }: { message: ChatMessage; otherDevice?: ChatDevice }): ReactElement {
  const { role, content, timestamp, answerer, sources, action, enquiryId, isUnanswered } = message
  const { suggestions, isHelpful } = message
  return (
    <li className={`transcript-${role}`}>
      <small>
        <strong>{role === 'user' ? 'User' : 'AI Assistant'}</strong> · {formatDateAndTime(timestamp)}
      </small>
      <p className="keep-lines">{content}</p>
      {sources.length > 0 && (
        <p className="fine-print">
          Linked to:{' '}
          {sources.map(({ title, url }, index) => (
            <Fragment key={index}>
              {index > 0 && ', '}
              <a href={url} target="_blank">
                {title}
              </a>
            </Fragment>
          ))}
        </p>
      )}
      {suggestions.length > 0 && <p className="fine-print">Suggested: {suggestions.join(' · ')}</p>}
      {answerer && (
        <p className="muted fine-print">
          {ANSWERERS[answerer]}
          {action && ` · ${OFFERS[action]}`}
        </p>
      )}
      {enquiryId && (
        <p className="fine-print">
          <Link className="icon-link" to={withQuery(ADMIN_PATHS.contactSubmissions, { view: enquiryId })}>
            {action ? 'Asked to be called back' : 'Sent to the inbox'}: open the enquiry
          </Link>
        </p>
      )}
      {(otherDevice || isUnanswered || isHelpful !== null) && (
        <div className="badge-row">
          {otherDevice && (
            <Badge color="yellow">
              Another device: {otherDevice.name}, {otherDevice.location}
            </Badge>
          )}
          {isUnanswered && <Badge color="blue">Found no answer</Badge>}
          {isHelpful === true && <Badge color="green">Marked helpful</Badge>}
          {isHelpful === false && <Badge color="red">Marked not helpful</Badge>}
        </div>
      )}
    </li>
  )
}

export function Transcript({
  user,
  otherDevices,
  messages,
  earlierUntil,
  laterUntil,
}: Conversation): ReactElement {
  const screenPath = useScreenPath()
  const pane = useFocusAfterPageTurn<HTMLDivElement>()
  const pageLink = (until: number | undefined, label: string): ReactElement | null =>
    until ? (
      <Button asChild variant="outline" size="2">
        <Link to={screenPath({ view: user.id, until })} state={PAGE_TURN} preventScrollReset>
          {label}
        </Link>
      </Button>
    ) : null

  return (
    <section className="card padded stack-small" aria-label="Conversation">
      <Link className="icon-link chat-back" to={screenPath({ until: '' })}>
        <Icon path={arrowLeft} />
        All users
      </Link>
      <div>
        <h2 className="card-heading">{user.name}</h2>
        <p className="muted fine-print">
          {user.mobileNumber} · {user.location}
        </p>
      </div>
      {otherDevices.length > 0 && (
        <Notice kind="info">
          This number was also given on {countOf(otherDevices.length, 'other device')}. Numbers are not
          verified, so that may be someone else.
        </Notice>
      )}
      {messages.length === 0 ? (
        <p className="muted chat-empty">No chat history found for this user</p>
      ) : (
        <div key={messages.at(-1)?.id} ref={pane} className="chat-pane transcript-pane" tabIndex={0}>
          <ol className="transcript" aria-label="Messages">
            {messages.map((message) => (
              <Message
                key={message.id}
                message={message}
                otherDevice={otherDevices.find(({ id }) => id === message.deviceId)}
              />
            ))}
          </ol>
        </div>
      )}
      {(earlierUntil || laterUntil) && (
        <div className="button-row">
          {pageLink(earlierUntil, 'Earlier messages')}
          {pageLink(laterUntil, 'Later messages')}
        </div>
      )}
    </section>
  )
}
